add_qt_test(RulesContractTest.cpp dotcade_modules)
add_qt_test(ViewContractTest.cpp test_driver)
