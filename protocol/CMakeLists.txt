add_library(kalah_protocol
  src/board_json.cpp
  src/code.cpp
  src/field_reader.cpp
  src/game_json.cpp
  src/incoming.cpp
  src/incoming_state.cpp
  src/incoming_value.cpp
  src/json_writer.cpp
  src/reply.cpp
  src/request_reader.cpp
  src/request_writer.cpp
  src/state.cpp
  src/text.cpp)
add_library(kalah::protocol ALIAS kalah_protocol)
target_include_directories(kalah_protocol PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(kalah_protocol PUBLIC kalah::core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> PkgConfig::utf8proc)
