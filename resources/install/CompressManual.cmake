# Run by CPack on the staged files. Debian wants manual pages compressed, without a timestamp.
file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/*/dotcade.6)
execute_process(COMMAND gzip --best --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
