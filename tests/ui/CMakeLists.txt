add_qt_test(ShellTest.cpp test_driver)
