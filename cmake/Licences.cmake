# These Debian packages have code in our binaries, or a library in the wheel.
set(DAMIER_LICENSED_PACKAGES libfmt-dev libgif-dev libgmp-dev libhwy-dev libmd-dev libminizip-dev libpng-dev
    libstb-dev libutfcpp-dev libxbyak-dev zlib1g-dev libcadical-dev)

# Installs the licence of each of those packages and of any more that are named, with the standard
# texts that they refer to. A system that is not Debian has none to copy.
function(damier_install_licences destination)
    foreach(package IN LISTS DAMIER_LICENSED_PACKAGES ARGN)
        string(REGEX REPLACE "(1g)?-dev$" "" name ${package})
        file(REAL_PATH /usr/share/doc/${package}/copyright licence)
        install(FILES ${licence} RENAME ${name}.txt DESTINATION ${destination} OPTIONAL)
    endforeach()
    foreach(text Apache-2.0 GPL-3 LGPL-3)
        install(FILES /usr/share/common-licenses/${text} DESTINATION ${destination} OPTIONAL)
    endforeach()
endfunction()
