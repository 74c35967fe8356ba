# `damier check` starts the checker from beside itself, in the build folder as in an installation.
configure_file(damier_check.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/damier-check COPYONLY)
install(PROGRAMS damier_check.py RENAME damier-check TYPE BIN)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_DATADIR}/damier/classroom
    REGEX "/(CMakeLists\\.txt|__pycache__|html|answer/(boum|life)(-check)?)$|\\.(o|pdf|tgz)$" EXCLUDE)
