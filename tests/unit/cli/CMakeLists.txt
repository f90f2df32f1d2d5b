kalah_add_test(cli
  SOURCES
    display_test.cpp
    fuzz_seeds_test.cpp
    incoming_test.cpp
    input_test.cpp
    profile_test.cpp
    record_forms_test.cpp
    record_test.cpp
    review_test.cpp
  FUZZ_TARGETS terminal.cpp
  LIBRARIES kalah_cli kalah::engine nlohmann_json::nlohmann_json)

# An end-to-end test builds the example bot. Naming it here lets scripts/lint and editors read it.
add_library(example_bot OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/examples/bot.cpp)
target_link_libraries(example_bot PRIVATE kalah::client)
