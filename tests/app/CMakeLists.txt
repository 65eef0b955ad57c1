add_test_program(app_tests test_driver app_audio)
add_dependencies(app_tests dotcade)

if(LINUX)
    # A process for the tests to kill or starve.
    add_executable(saver scores/Saver.cpp)
    use_qt(saver)
    target_link_libraries(saver PRIVATE test_support app_cli)
    add_dependencies(app_tests saver)

    # It mostly waits, so it starts early.
    set_tests_properties(SpeakerTest PROPERTIES COST 900)
endif()
