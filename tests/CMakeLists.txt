add_library(doctest_main OBJECT unit/main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# doctest's macros use __COUNTER__, which a new Clang calls an extension.
target_compile_options(doctest_main PUBLIC $<$<CXX_COMPILER_ID:Clang>:-Wno-unknown-warning-option -Wno-c2y-extensions>)

# kalah_add_test(NAME SOURCES ... [FUZZ_TARGETS ...] LIBRARIES ...) builds bin/test-NAME and gives it to CTest.
# FUZZ_TARGETS are files in fuzz/targets, whose seeds the test runs.
function(kalah_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FUZZ_TARGETS;LIBRARIES")
  list(TRANSFORM arg_FUZZ_TARGETS PREPEND ${PROJECT_SOURCE_DIR}/tests/fuzz/targets/)
  add_executable(test-${name} ${arg_SOURCES} ${arg_FUZZ_TARGETS})
  target_compile_definitions(test-${name} PRIVATE KALAH_FUZZ_SEEDS_DIR="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds")
  target_link_libraries(test-${name} PRIVATE doctest_main ${arg_LIBRARIES})
  target_include_directories(test-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Optimising a test takes far longer than running it.
  target_compile_options(test-${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O0>)
  add_test(NAME ${name} COMMAND test-${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
endfunction()

add_subdirectory(unit/core)
add_subdirectory(unit/engine)
add_subdirectory(unit/protocol)
if(KALAH_BUILD_CLI)
  add_subdirectory(unit/cli)
endif()
if(KALAH_BUILD_SERVER)
  if(KALAH_WITH_POSTGRES)
    add_subdirectory(unit/store)
  endif()
  add_subdirectory(unit/server)
  add_subdirectory(unit/net)
  add_subdirectory(simulation)
  add_subdirectory(bench)
endif()
add_subdirectory(fuzz)

# Other builds compile these. Naming them here lets scripts/lint and editors read them.
add_library(built_elsewhere OBJECT EXCLUDE_FROM_ALL consumer/main.cpp fuzz/json_mutator.cpp fuzz/main.cpp
  ${PROJECT_SOURCE_DIR}/server/store/postgres/left_out.cpp)
target_include_directories(built_elsewhere PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/server)
target_link_libraries(built_elsewhere PRIVATE kalah::protocol nlohmann_json::nlohmann_json)
