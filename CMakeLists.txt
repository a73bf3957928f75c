cmake_minimum_required(VERSION 3.25)
project(PrefabInspector VERSION 0.1.0 DESCRIPTION "Inspector and previewer for game prefabs" LANGUAGES CXX)

option(PFB_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(PFB_FUZZ "Build the libFuzzer program; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Else CMake pads the build's library path with empty entries, and programs load libraries from the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${PFB_WARNINGS_AS_ERRORS})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                        -Wno-missing-field-initializers)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Widgets Svg 3DCore 3DRender)
include(core/Dependencies.cmake)

# From the folder above bin, in a build and in an installation alike.
set(PFB_HELPER_FOLDER libexec/prefab-inspector)

# One layer of the program: every source in its FOLDERS but main.cpp. It can call only into what it links.
function(pfb_add_layer name)
    cmake_parse_arguments(LAYER "QT_OBJECTS" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
    add_library(${name} STATIC)
    foreach(folder IN LISTS LAYER_FOLDERS)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${LAYER_QT_OBJECTS})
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
