# Figures for a lesson. Only the command line draws them, so the page and the library stay small.
add_library(damier_figures STATIC)
damier_add_folders(damier_figures .)
target_include_directories(damier_figures PUBLIC ..)
# libpng itself comes with the layers, which know whether a program wants its archive.
target_include_directories(damier_figures SYSTEM PRIVATE ${PNG_INCLUDE_DIRS})
target_link_libraries(damier_figures PUBLIC damier_internal)
damier_optimise_lightly(damier_figures)
