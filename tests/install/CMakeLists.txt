if(LINUX)
    add_test(NAME InstallTest
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
            $<TARGET_FILE:dotcade>)
    add_suite_run(BundleLauncherTest bash ${CMAKE_CURRENT_SOURCE_DIR}/launcher_test.sh ${CMAKE_COMMAND} LABELS plain)
endif()
