kalah_add_test(simulation
  SOURCES
    chaos/agreement.cpp
    chaos/cast.cpp
    chaos/coverage.cpp
    chaos/ledger.cpp
    chaos/person.cpp
    chaos/pupil.cpp
    chaos/random_games.cpp
    chaos/roll_ledger.cpp
    chaos/room_entry.cpp
    chaos/run.cpp
    chaos/scores.cpp
    chaos/teacher.cpp
    world/client.cpp
    world/fake_link.cpp
    world/fake_store.cpp
    world/timeline.cpp
    world/world.cpp
    chaos_test.cpp
    classroom_test.cpp
    clocks_test.cpp
    computer_test.cpp
    fairness_test.cpp
    forgetting_test.cpp
    presence_test.cpp
    tournament_test.cpp
  LIBRARIES kalah_api nlohmann_json::nlohmann_json)
# Nearly every file includes the JSON library, so this target is quicker as one unit in every build.
set_target_properties(test-simulation PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Unlike other tests, this one runs for long. The linker would also give the server its unoptimised copies of templates.
target_compile_options(test-simulation PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)
