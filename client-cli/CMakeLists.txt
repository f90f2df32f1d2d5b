add_library(kalah_client
  library/src/address.cpp
  library/src/connection.cpp
  library/src/fetch.cpp
  library/src/session.cpp)
add_library(kalah::client ALIAS kalah_client)
target_include_directories(kalah_client PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/library/include>)
target_include_directories(kalah_client PRIVATE ${PROJECT_SOURCE_DIR}/protocol/tls)
target_compile_definitions(kalah_client PRIVATE KALAH_VERSION="${PROJECT_VERSION}")
target_link_libraries(kalah_client PUBLIC kalah::protocol PRIVATE Boost::url OpenSSL::SSL Threads::Threads)
if(WIN32)
  target_link_libraries(kalah_client PRIVATE crypt32 mswsock ws2_32)
endif()

# This is the program without its command line, so that the unit tests can link to it.
add_library(kalah_cli STATIC
  analysis/lead_graph.cpp
  analysis/review.cpp
  analysis/review_json.cpp
  analysis/solve.cpp
  commands/archive.cpp
  commands/classes.cpp
  commands/play.cpp
  commands/replay.cpp
  commands/rooms.cpp
  display/board.cpp
  display/class_view.cpp
  display/narration.cpp
  display/room_view.cpp
  display/tournament_view.cpp
  online/activity.cpp
  online/console.cpp
  online/desks.cpp
  online/gallery.cpp
  online/table.cpp
  online/visit.cpp
  system/files.cpp
  system/${kalah_system}_files.cpp
  system/${kalah_system}_terminal.cpp
  profile.cpp
  profile_json.cpp
  records.cpp
  typed.cpp
  words.cpp)
target_include_directories(kalah_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kalah_cli
  PUBLIC kalah::client Boost::headers fmt::fmt
  PRIVATE kalah::engine nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::utf8proc Threads::Threads)

add_executable(kalah main.cpp)
target_compile_definitions(kalah PRIVATE KALAH_VERSION="${PROJECT_VERSION}")
target_link_libraries(kalah PRIVATE kalah_cli CLI11::CLI11 $<TARGET_NAME_IF_EXISTS:kalah_standalone>)

# These spend their time waiting for a person, and optimising them fully would take a third of a first build.
foreach(target kalah_client kalah_cli kalah)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
endforeach()
