add_library(kalah_app STATIC
  banner.cpp
  cloudflared.cpp
  commands.cpp
  desktop/desktop.cpp
  desktop/doorway.cpp
  desktop/launch_notes.cpp
  desktop/owner_api.cpp
  logging.cpp
  option_values.cpp
  options.cpp
  real_host.cpp
  real_pusher.cpp
  serve.cpp
  service.cpp
  system_${kalah_system}.cpp
  tunnel.cpp
  worker_pool.cpp)
target_link_libraries(kalah_app
  PUBLIC kalah_net kalah_push
  PRIVATE kalah_hub kalah_store Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json OpenSSL::Crypto Threads::Threads)
target_compile_definitions(kalah_app PRIVATE KALAH_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_link_libraries(kalah_app PRIVATE iphlpapi shell32)
endif()

add_executable(kalah-server main.cpp)
target_link_libraries(kalah-server PRIVATE kalah_app $<TARGET_NAME_IF_EXISTS:kalah_standalone>
  $<TARGET_NAME_IF_EXISTS:PkgConfig::jemalloc>)
