# The pure part of the server: rooms, classes, and the form in which they are stored.
add_library(kalah_venues STATIC
  ../classes/classroom.cpp
  ../classes/enrolment.cpp
  ../classes/exports.cpp
  ../classes/names.cpp
  ../classes/rounds.cpp
  ../classes/teaching.cpp
  ../classes/views.cpp
  ../rooms/identity.cpp
  ../rooms/offers.cpp
  ../rooms/play.cpp
  ../rooms/room.cpp
  ../rooms/seating.cpp
  ../rooms/view.cpp
  decode.cpp
  encode.cpp
  rows.cpp
  venue.cpp)
target_link_libraries(kalah_venues
  PUBLIC kalah_server_base kalah::protocol
  PRIVATE nlohmann_json::nlohmann_json OpenSSL::Crypto)
