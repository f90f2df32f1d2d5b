kalah_add_test(net
  SOURCES
    address_test.cpp
    banner_test.cpp
    cloudflared_test.cpp
    fuzz_seeds_test.cpp
    output_test.cpp
    push_test.cpp
    request_test.cpp
    worker_pool_test.cpp
  FUZZ_TARGETS http.cpp service.cpp
  LIBRARIES kalah_app)
