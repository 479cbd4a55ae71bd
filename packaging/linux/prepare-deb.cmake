# CPack runs this on the staged files, to fit the .deb to Debian's ways.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
# The package depends on the system's fonts instead.
file(REMOVE_RECURSE ${share}/soakabout/fonts)
file(RENAME ${share}/doc/soakabout/LICENSE.txt ${share}/doc/soakabout/copyright)
file(GLOB man_pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
