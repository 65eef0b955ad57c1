add_test_program(kit_tests)
