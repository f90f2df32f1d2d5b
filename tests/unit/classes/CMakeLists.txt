kalah_add_test(classes SOURCES pairing_test.cpp LIBRARIES kalah::core)
