# What keeps a build short. None of it changes the programs.

# Parsing the standard library and Qt, and instantiating their templates, is most of the cost of a small source.
option(CMAKE_UNITY_BUILD "Compile the sources of each folder as one" ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)
set(PFB_COMMON_HEADERS <algorithm> <chrono> <expected> <filesystem> <format> <functional> <map> <memory> <ranges> <set>
                       <stop_token> <unordered_map> <variant> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)

# moc needs to see none of the libraries' headers, and reading them is most of its time.
set(CMAKE_AUTOMOC_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR})
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_program(CCACHE ccache)
if(CCACHE)
    # With paths relative to the checkout, every checkout shares the user's cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold PFB_HAS_MOLD)
if(PFB_HAS_MOLD)
    set(CMAKE_LINKER_TYPE MOLD)
endif()
