kalah_add_test(protocol
  SOURCES
    code_test.cpp
    fuzz_seeds_test.cpp
    reply_test.cpp
    request_test.cpp
    schema_test.cpp
    text_test.cpp
    view_test.cpp
  FUZZ_TARGETS code.cpp position.cpp record.cpp reply.cpp request.cpp
  LIBRARIES kalah::protocol nlohmann_json::nlohmann_json)
target_include_directories(test-protocol PRIVATE ${PROJECT_SOURCE_DIR}/protocol/src)
target_compile_definitions(test-protocol PRIVATE KALAH_SCHEMA_FILE="${PROJECT_SOURCE_DIR}/protocol/schema.json")
