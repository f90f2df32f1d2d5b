# scripts/fuzz builds this with Clang. Every build runs the same targets over their seeds, in test-protocol.
if(KALAH_BUILD_FUZZER)
  add_executable(kalah-fuzz main.cpp targets.cpp)
  target_include_directories(kalah-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(kalah-fuzz PRIVATE kalah::protocol nlohmann_json::nlohmann_json)
  target_link_options(kalah-fuzz PRIVATE -fsanitize=fuzzer)
endif()
