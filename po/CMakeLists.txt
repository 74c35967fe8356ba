find_program(MSGFMT msgfmt REQUIRED)

# The build folder is laid out as an installation is, so the programs find these from bin/ in both.
set(folder ${PROJECT_BINARY_DIR}/share/locale)
file(GLOB translations CONFIGURE_DEPENDS *.po)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(catalogue ${folder}/${language}/LC_MESSAGES/damier.mo)
    file(MAKE_DIRECTORY ${folder}/${language}/LC_MESSAGES)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
        COMMAND ${MSGFMT} --check -o ${catalogue} ${translation})
    list(APPEND catalogues ${catalogue})
endforeach()
add_custom_target(damier_catalogues ALL DEPENDS ${catalogues})
if(TARGET damier_cli)
    add_dependencies(damier_cli damier_catalogues)
    install(DIRECTORY ${folder} DESTINATION share)
endif()
