# A toolchain file for the linter and the fuzzer: Clang, with the library of the GCC on PATH. By itself, Clang takes
# Debian's.

execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_folder)
set(CMAKE_CXX_COMPILER clang++-22 --gcc-install-dir=${gcc_folder})
