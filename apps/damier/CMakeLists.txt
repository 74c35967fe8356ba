add_executable(damier_cli main.cpp)
set_target_properties(damier_cli PROPERTIES OUTPUT_NAME damier)
target_link_libraries(damier_cli PRIVATE damier_commands damier_terminal)
install(TARGETS damier_cli)

# Loading a shared library takes longer than running a glider does, so the program holds its own copies
# of the C++ runtime and of the small libraries. GMP stays shared, as its licence prefers, and so does
# curses, which must match the system's descriptions of terminals.
if(DAMIER_QUICK_START)
    set_target_properties(damier_cli PROPERTIES DAMIER_LINKS_ARCHIVES ON)
    # libfmt has no archive, and would load the C++ runtime, so its code is compiled in.
    if(fmt_VERSION MATCHES "^9\\.")
        target_sources(damier_cli PRIVATE fmt_code.cpp)
        target_link_options(damier_cli PRIVATE LINKER:--as-needed -static-libstdc++ -static-libgcc)
    endif()
endif()
