kalah_add_test(store
  SOURCES
    contract_test.cpp
    copy_test.cpp
    location_test.cpp
    nodes_test.cpp
    notices_test.cpp
    postgres_test.cpp
    sqlite_test.cpp
    threaded_store_test.cpp
  LIBRARIES kalah_store)
