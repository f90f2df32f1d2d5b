add_library(kalah_protocol
  src/code.cpp
  src/field_reader.cpp
  src/game_json.cpp
  src/incoming.cpp
  src/json_writer.cpp
  src/outgoing.cpp
  src/parsed_json.cpp
  src/record_json.cpp
  src/request_reader.cpp
  src/text.cpp
  src/user_agent.cpp)
add_library(kalah::protocol ALIAS kalah_protocol)
target_include_directories(kalah_protocol PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(kalah_protocol PUBLIC kalah::core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::utf8proc)
