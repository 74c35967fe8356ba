add_library(damier_plain STATIC)
damier_add_folders(damier_plain .)
target_link_libraries(damier_plain PUBLIC damier_host)
damier_optimise_lightly(damier_plain)
