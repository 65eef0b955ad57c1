add_qt_test(ShellTest.cpp test_driver)
add_qt_test(EveryScreenTest.cpp test_driver)
add_qt_test(LanguageTest.cpp test_driver)
add_qt_test(KeyboardTest.cpp test_driver)
