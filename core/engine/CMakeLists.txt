add_library(kalah_engine
  src/evaluation.cpp
  src/lookahead.cpp
  src/player.cpp
  src/review.cpp)
add_library(kalah::engine ALIAS kalah_engine)
target_include_directories(kalah_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(kalah_engine PUBLIC kalah::core PRIVATE Threads::Threads)

# Unoptimised search is some twenty times slower, which would change what a time budget buys.
target_compile_options(kalah_engine PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)
