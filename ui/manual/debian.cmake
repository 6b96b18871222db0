# CPack runs this on the staged files, to arrange them as Debian wants.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(changelog "${share}/doc/parlor/changelog")
execute_process(COMMAND date -u -R -d ${CPACK_PARLOR_DATE}
                OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE "${changelog}"
     "parlor (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT} <>  ${date}")

file(GLOB pages "${share}/man/man6/*.6")
execute_process(COMMAND gzip -9 -n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)

# A cross-compiler looks for pkg-config files only in the architecture's own folder.
set(lib "${share}/../lib")
if(CPACK_PARLOR_ARCHITECTURE AND EXISTS "${lib}/pkgconfig/parlor.pc")
    file(READ "${lib}/pkgconfig/parlor.pc" text)
    string(REPLACE "{pcfiledir}" "{pcfiledir}/.." text "${text}")
    file(WRITE "${lib}/${CPACK_PARLOR_ARCHITECTURE}/pkgconfig/parlor.pc" "${text}")
    file(REMOVE_RECURSE "${lib}/pkgconfig")
endif()
