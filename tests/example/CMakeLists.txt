# A game's own project, which uses the installed core.
cmake_minimum_required(VERSION 4.4)
project(Example LANGUAGES CXX)

find_package(PrefabInspector 0.1 REQUIRED)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE PrefabInspector::core)
