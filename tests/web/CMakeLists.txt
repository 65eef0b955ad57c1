# The tests and the benchmark of the site run these beside it, and build them themselves.
if(EMSCRIPTEN)
    add_web_program(fingerprint ../platforms/Fingerprint.cpp)
    target_link_libraries(fingerprint PRIVATE dotcade_modules)
    # Making it smaller would take minutes.
    target_link_options(fingerprint PRIVATE -O1)

    add_executable(solver_timer ../bench/SolverTimer.cpp)
    target_link_libraries(solver_timer PRIVATE connect_rules)
    target_link_options(solver_timer PRIVATE -sENVIRONMENT=web -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sEXPORTED_RUNTIME_METHODS=HEAPU8)

    add_web_program(empty_page EmptyPage.cpp)
    qt_add_resources(empty_page empty_page PREFIX / BASE ../bench FILES ../bench/EmptyWindow.qml)
else()
    add_library(empty_page_source OBJECT EmptyPage.cpp)
    reuse_qt_headers(empty_page_source)
endif()
