# The programs that some benchmarks run beside Dotcade. They build these themselves.
add_executable(empty_window EmptyWindow.cpp)
use_qt(empty_window)
qt_add_qml_module(empty_window URI Empty VERSION 1.0 RESOURCE_PREFIX /qt/qml QML_FILES EmptyWindow.qml)

add_executable(crowd Crowd.cpp)
use_qt(crowd)
target_link_libraries(crowd PRIVATE dotcade_modules)

add_executable(busiest_wave BusiestWave.cpp)
use_qt(busiest_wave)
target_link_libraries(busiest_wave PRIVATE dotcade_modules)

add_executable(solver_timer SolverTimer.cpp)
target_link_libraries(solver_timer PRIVATE connect_rules)

add_executable(work_timer WorkTimer.cpp)
use_qt(work_timer)
target_link_libraries(work_timer PRIVATE dotcade_modules)
