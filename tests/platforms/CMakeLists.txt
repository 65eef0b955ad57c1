if(DOTCADE_TESTS AND LINUX)
    add_test_program(platform_tests Qt6::DBus)
endif()

# For tests/install/arm.sh, which builds it itself.
add_executable(fingerprint EXCLUDE_FROM_ALL Fingerprint.cpp)
target_link_libraries(fingerprint PRIVATE dotcade_modules)
