if(UNIX)
    add_test(NAME RunScriptTest COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run_test.sh)
endif()
