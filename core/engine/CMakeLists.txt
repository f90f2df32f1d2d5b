add_library(kalah_engine
  src/analysis.cpp
  src/evaluation.cpp
  src/lookahead.cpp
  src/player.cpp
  src/review.cpp
  src/solve.cpp
  src/solver/platform.cpp
  src/solver/solver.cpp
  src/solver/transpositions.cpp)
add_library(kalah::engine ALIAS kalah_engine)
target_include_directories(kalah_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(kalah_engine PUBLIC kalah::core PRIVATE Threads::Threads)

if(NOT MSVC)
  # An unoptimised search would get next to nothing from its time budget. Packing a board's two rows into one vector
  # register only stalls the solver, which reads them back a pit at a time.
  target_compile_options(kalah_engine PRIVATE $<$<CONFIG:Debug>:-O1> -fno-tree-slp-vectorize)
endif()
