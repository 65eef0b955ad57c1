add_qt_test(ConnectRulesTest.cpp connect_rules)
add_qt_test(ConnectModelTest.cpp connect)
