# scripts/fuzz builds this with Clang. Every build runs the same targets over their seeds, in the unit tests.
if(NOT KALAH_BUILD_FUZZER)
  return()
endif()

# Only the readers are taken from these libraries. Their sockets would take several minutes more to instrument.
set(server ${PROJECT_SOURCE_DIR}/server)
add_library(fuzzed_server OBJECT
  ${server}/app/cloudflared.cpp
  ${server}/net/address.cpp
  ${server}/net/error_page_words.cpp
  ${server}/net/origin.cpp
  ${server}/net/target.cpp
  ${server}/push/encryption.cpp
  ${server}/push/services.cpp)
target_link_libraries(fuzzed_server PUBLIC kalah_venues Boost::url nlohmann_json::nlohmann_json OpenSSL::Crypto)

set(cli ${PROJECT_SOURCE_DIR}/client-cli)
add_library(fuzzed_cli OBJECT
  ${cli}/analysis/lead_graph.cpp
  ${cli}/analysis/review_json.cpp
  ${cli}/display/board.cpp
  ${cli}/display/class_view.cpp
  ${cli}/display/narration.cpp
  ${cli}/display/room_view.cpp
  ${cli}/display/tournament_view.cpp
  ${cli}/library/src/address.cpp
  ${cli}/profile_json.cpp
  ${cli}/typed.cpp
  ${cli}/words.cpp)
target_include_directories(fuzzed_cli PUBLIC ${cli} ${cli}/library/include ${PROJECT_SOURCE_DIR}/core/engine/include)
target_link_libraries(fuzzed_cli PUBLIC kalah::protocol Boost::url fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)

add_executable(kalah-fuzz
  json_mutator.cpp
  main.cpp
  targets/class.cpp
  targets/code.cpp
  targets/http.cpp
  targets/position.cpp
  targets/record.cpp
  targets/reply.cpp
  targets/request.cpp
  targets/served.cpp
  targets/service.cpp
  targets/terminal.cpp
  targets/venue.cpp)
target_include_directories(kalah-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(kalah-fuzz PRIVATE fuzzed_cli fuzzed_server)
target_link_options(kalah-fuzz PRIVATE -fsanitize=fuzzer)
