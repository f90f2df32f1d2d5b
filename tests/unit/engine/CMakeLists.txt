kalah_add_test(engine
  SOURCES level_test.cpp player_test.cpp review_test.cpp solver_test.cpp
  LIBRARIES kalah::engine)
