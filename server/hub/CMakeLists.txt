add_library(kalah_hub STATIC
  admin.cpp
  alias_cache.cpp
  attendance.cpp
  bots.cpp
  caller.cpp
  chores.cpp
  class_feed.cpp
  class_requests.cpp
  cluster.cpp
  following.cpp
  forgetting.cpp
  hub.cpp
  metrics.cpp
  quotas.cpp
  room_feed.cpp
  room_requests.cpp
  venue_table.cpp)
target_link_libraries(kalah_hub
  PUBLIC kalah_venues
  PRIVATE kalah::engine)
