pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)

add_library(damier_terminal STATIC)
# These two include curses, whose macros would leak into the rest.
damier_add_folders(damier_terminal . ALONE "canvas|terminal")
target_compile_definitions(damier_terminal PRIVATE NCURSES_NOMACROS)
target_link_libraries(damier_terminal PUBLIC damier_host PRIVATE PkgConfig::NCURSES)
damier_optimise_lightly(damier_terminal)
# The options of curses change the standard headers.
set_target_properties(damier_terminal PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
