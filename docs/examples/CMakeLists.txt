# Builds bot.cpp against an installed Kalah.
cmake_minimum_required(VERSION 3.25)
project(bot LANGUAGES CXX)

find_package(kalah 2.0 REQUIRED COMPONENTS client)
add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE kalah::client)
