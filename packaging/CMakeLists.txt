include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS damier EXPORT damier)
install(DIRECTORY ../include/damier TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/damier)
write_basic_package_version_file(damier-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT damier NAMESPACE damier:: FILE damier-config.cmake DESTINATION ${package_folder})
install(FILES ${here}/damier-config-version.cmake DESTINATION ${package_folder})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE prefix_from_pc_folder)
configure_file(damier.pc.in damier.pc @ONLY)
install(FILES ${here}/damier.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(DIRECTORY ../weights ../scripts DESTINATION share/damier PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ../grids DESTINATION ${CMAKE_INSTALL_DATADIR}/damier)

# Whether `./dev web` has been run is asked on installing, since it may come after this build.
configure_file(install-web.cmake.in install-web.cmake @ONLY)
install(SCRIPT ${here}/install-web.cmake)

set(pages ${here}/damier-life.1 ${here}/damier-boum.1)
add_custom_command(OUTPUT ${pages} ${here}/damier.bash
    COMMAND damier_manual ${CMAKE_CURRENT_SOURCE_DIR}/completion.bash
    DEPENDS damier_manual completion.bash)
add_custom_target(damier_pages ALL DEPENDS ${pages})
install(FILES damier.1 damier-check.1 ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/damier.bash RENAME damier
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/reference TYPE DOC OPTIONAL)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
damier_install_licences(${CMAKE_INSTALL_DOCDIR}/licences libcli11-dev nlohmann-json3-dev)
install(DIRECTORY ../docs ../examples TYPE DOC)

# What the programs load or start as they run, which dpkg-shlibdeps cannot see.
set(needed libtiff6 python3)
if(TARGET damier_window)
    install(FILES damier.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES damier.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES damier.1 RENAME damier-window.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    list(APPEND needed qt6-qpa-plugins qt6-translations-l10n fonts-dejavu-core)
endif()
if(TARGET damier_cluster)
    install(FILES damier.1 RENAME damier-cluster.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    list(APPEND needed openmpi-bin)
endif()
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS golly)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The damier project")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs, analyses and draws Conway's Game of Life and its relatives, and plays
Boum, in a terminal or a window. It includes the C++ library and its headers.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME damier-${PROJECT_VERSION})
# These match whole paths, and the checkout may itself be under a folder named build.
string(REGEX REPLACE "[][+.*?()^$|\\]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${root}/(build[^/]*|\\.git|\\.cache|\\.mypy_cache)(/|$)" /__pycache__
    /node_modules)
include(CPack)
