# What the play layer is given on a desktop: a clock, the disk and a thread.
add_library(damier_host STATIC)
damier_add_folders(damier_host .)
target_include_directories(damier_host PUBLIC ..)
target_link_libraries(damier_host PUBLIC damier_internal)
damier_optimise_lightly(damier_host)
