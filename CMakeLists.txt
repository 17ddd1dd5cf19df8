cmake_minimum_required(VERSION 3.22)
project(judge VERSION 0.2.0 DESCRIPTION "An automated homework judge" LANGUAGES CXX)

option(JUDGE_TESTS "Build the tests" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Libraries.cmake)
include(cmake/Targets.cmake)

add_subdirectory(judge)
include(cmake/Install.cmake)
if(JUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
