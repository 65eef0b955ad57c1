add_qt_test(ControlsTest.cpp Qt6::QuickTest controls controlsplugin)
target_compile_definitions(ControlsTest PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
