add_library(damier_plain STATIC)
damier_add_folders(damier_plain .)
target_include_directories(damier_plain PUBLIC ..)
target_link_libraries(damier_plain PUBLIC damier_internal)
