# The programs need GCC 16's C++ runtime, and Debian 12 has that of GCC 12. They bring a private copy, in a build and in
# an installation alike. Linking it statically would leave two runtimes in one process, with Assimp throwing in the other.

set(PFB_RUNTIME_FOLDER lib/prefab-inspector)
set(CMAKE_INSTALL_RPATH $ORIGIN/../${PFB_RUNTIME_FOLDER})

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${PFB_RUNTIME_FOLDER})
foreach(library libstdc++.so.6 libgcc_s.so.1)
    find_file(found ${library} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded ${found} -o ${PROJECT_BINARY_DIR}/${PFB_RUNTIME_FOLDER}/${library}
                    COMMAND_ERROR_IS_FATAL ANY)
    unset(found)
endforeach()
