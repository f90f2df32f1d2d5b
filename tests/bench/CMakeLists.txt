# The load generator reads other processes' clocks and /proc. scripts/bench builds it.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(kalah-load EXCLUDE_FROM_ALL
    load/class_scenario.cpp
    load/colyseus_player.cpp
    load/cost_scenarios.cpp
    load/driver.cpp
    load/fill_scenario.cpp
    load/json_player.cpp
    load/main.cpp
    load/meter.cpp
    load/paced_scenario.cpp
    load/rogues.cpp
    load/session.cpp
    load/sparring.cpp
    load/table.cpp
    load/wire.cpp)
  target_link_libraries(kalah-load PRIVATE Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
endif()
