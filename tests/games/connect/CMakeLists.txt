add_qt_test(ConnectRulesTest.cpp connect_rules)
add_qt_test(ConnectModelTest.cpp connect)
add_qt_test(ConnectJourneyTest.cpp test_driver connect_rules)
