# Someone else's project, using Kalah's libraries: installed ones, or those at the git URL in KALAH_REPOSITORY.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(KALAH_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(kalah GIT_REPOSITORY ${KALAH_REPOSITORY} GIT_TAG ${KALAH_COMMIT})
  FetchContent_MakeAvailable(kalah)
else()
  find_package(kalah 2.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE kalah::core kalah::protocol)
