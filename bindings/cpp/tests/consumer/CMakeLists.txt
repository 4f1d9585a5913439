# A user's project. WAY says how it gets sameseed, and FROM says where.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(sameseed GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(sameseed)
elseif(WAY STREQUAL "add_subdirectory")
  add_subdirectory(${FROM} sameseed)
else()
  find_package(sameseed 0.1 REQUIRED PATHS ${FROM} NO_DEFAULT_PATH)
endif()

add_executable(from_cpp main.cpp)
target_link_libraries(from_cpp PRIVATE sameseed::sameseed)

add_executable(from_c_static main.c)
target_link_libraries(from_c_static PRIVATE sameseed::static)

if(NOT EMSCRIPTEN)
  add_executable(from_c_shared main.c)
  target_link_libraries(from_c_shared PRIVATE sameseed::shared)
endif()
