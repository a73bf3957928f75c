# The compiler that the core needs. This file is installed with it, for the projects that use it.

if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR
        "Prefab Inspector is C++26, and needs GCC 16 or later (or Clang 22 with GCC 16's library), but "
        "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
        "Put a newer one first on PATH or name it in CXX, then delete ${CMAKE_BINARY_DIR} and try again.")
endif()
