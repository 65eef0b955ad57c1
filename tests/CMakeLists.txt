find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

add_subdirectory(support)

# add_qt_test(<source> [<library>...])
#
# A Qt Test executable named after its source file, run without a display.
function(add_qt_test source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    use_qt(${name})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

# repeat_at_scale_factors(<test> <function>...)
function(repeat_at_scale_factors name)
    foreach(factor 1.5 2)
        add_test(NAME ${name}AtScale${factor} COMMAND ${name} ${ARGN})
        set_tests_properties(${name}AtScale${factor} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QT_SCALE_FACTOR=${factor}")
    endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt games/*/CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/support/CMakeLists.txt$")
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
