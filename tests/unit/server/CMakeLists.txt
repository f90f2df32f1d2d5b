kalah_add_test(rooms SOURCES rooms_test.cpp LIBRARIES kalah_rooms)
kalah_add_test(classes SOURCES classes_test.cpp examples_test.cpp made_up_names_test.cpp pairing_test.cpp
  tournament_test.cpp LIBRARIES kalah_classes)
kalah_add_test(server
  SOURCES fuzz_seeds_test.cpp life_cycle_test.cpp stored_form_test.cpp
  FUZZ_TARGETS class.cpp served.cpp venue.cpp
  LIBRARIES kalah_hub nlohmann_json::nlohmann_json)
