cmake_minimum_required(VERSION 4.4)
project(PrefabInspector VERSION 0.1.0 DESCRIPTION "Inspector and previewer for game prefabs" LANGUAGES CXX)

include(core/Compiler.cmake)

option(PFB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(PFB_FUZZ "Build the libFuzzer program; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 26)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Else CMake pads the build's library path with empty entries, and programs load libraries from the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PFB_WARNINGS_AS_ERRORS})

include(packaging/BuildSpeed.cmake)
include(packaging/Runtime.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
# Without it, position-independent code cannot inline a function that others can call too.
add_compile_options(-fno-semantic-interposition)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg 3DCore 3DRender)
include(core/Dependencies.cmake)

file(GENERATE OUTPUT empty.cpp CONTENT "")
add_library(pfb_common_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(pfb_common_headers PRIVATE glm::glm)
target_precompile_headers(pfb_common_headers PRIVATE ${PFB_COMMON_HEADERS})

# From the folder above bin, in a build and in an installation alike.
set(PFB_HELPER_FOLDER libexec/prefab-inspector)

# One layer of the program: every source in its FOLDERS but main.cpp. It can call only into what it links.
# OPTIMISE is its level in a release: 2 unless given, 3 for inner loops, 1 for what only declares options and widgets.
function(pfb_add_layer name)
    cmake_parse_arguments(LAYER "QT_OBJECTS" "OPTIMISE" "FOLDERS;PRECOMPILE;PUBLIC;PRIVATE" ${ARGN})
    if(NOT DEFINED LAYER_OPTIMISE)
        set(LAYER_OPTIMISE 2)
    endif()
    add_library(${name} STATIC)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O${LAYER_OPTIMISE}>)
    if(LAYER_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${PFB_COMMON_HEADERS} ${LAYER_PRECOMPILE})
    elseif(LAYER_OPTIMISE GREATER 1) # GCC cannot share them with lower levels.
        target_precompile_headers(${name} REUSE_FROM pfb_common_headers)
    endif()
    foreach(folder IN LISTS LAYER_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${name} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${LAYER_QT_OBJECTS} UNITY_BUILD_MODE GROUP)
endfunction()

add_subdirectory(core)
add_subdirectory(viewer)
add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(packaging)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
