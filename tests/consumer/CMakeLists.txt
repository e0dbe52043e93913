# Another team's program, which scripts/check-packages builds against an installed hitcheck.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

find_package(hitcheck 0.1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE hitcheck::hitcheck)
