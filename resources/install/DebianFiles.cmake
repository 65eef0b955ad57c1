# Run by CPack on the staged files, to give them the form that Debian asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

set(changelog ${share}/doc/dotcade/changelog)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "dotcade (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from the sources of version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip --best --no-name ${changelog} ${share}/man/man6/dotcade.6 COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/dotcade COPYONLY)

# Permissions must not depend on the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
