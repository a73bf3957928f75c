# The core needs no display: it links neither Qt GUI nor OpenGL.

find_package(cereal REQUIRED)

pfb_add_layer(pfb_tasks OPTIMISE 1 FOLDERS tasks
    PRIVATE TBB::tbb Threads::Threads)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_options(pfb_tasks PRIVATE -fno-sanitize=thread -DPFB_THREAD_SANITIZER)
endif()

pfb_add_layer(pfb_model OPTIMISE 3 FOLDERS model
    PUBLIC glm::glm pfb_tasks
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::XXHASH)

pfb_add_layer(pfb_system FOLDERS system
    PRIVATE Qt6::Core Threads::Threads)

pfb_add_layer(pfb_files FOLDERS files
    PUBLIC pfb_model
    PRIVATE Qt6::Core)

pfb_add_layer(pfb_git FOLDERS git
    PUBLIC pfb_files
    PRIVATE Qt6::Core)

pfb_add_layer(pfb_project FOLDERS project
    PUBLIC pfb_files)

pfb_add_layer(pfb_assets OPTIMISE 3 FOLDERS assets assets/assimp assets/fbx assets/gltf assets/helper
    PUBLIC pfb_model pfb_files pfb_system
    PRIVATE assimp::assimp $<BUILD_INTERFACE:cereal::cereal> meshoptimizer::meshoptimizer PkgConfig::DEFLATE
            PkgConfig::DRACO PkgConfig::XXHASH nlohmann_json::nlohmann_json Qt6::Core)
target_compile_definitions(pfb_assets PRIVATE PFB_HELPER="${PFB_HELPER_FOLDER}/pfb-reader${CMAKE_EXECUTABLE_SUFFIX}")

# HDF5 brings 20 other libraries, and loading them is a quarter of the time that a small check takes. A program that
# leaves all parsing to the helper sets the property PFB_USES_HELPER, and links the other of these two.
pfb_add_layer(pfb_hdf5 FOLDERS assets/hdf5
    PUBLIC pfb_files
    PRIVATE PkgConfig::HDF5)
pfb_add_layer(pfb_no_hdf5 FOLDERS assets/no_hdf5
    PUBLIC pfb_files)
target_link_libraries(pfb_assets INTERFACE
    $<IF:$<BOOL:$<TARGET_PROPERTY:PFB_USES_HELPER>>,$<TARGET_NAME:pfb_no_hdf5>,$<TARGET_NAME:pfb_hdf5>>)

pfb_add_layer(pfb_config FOLDERS config
    PUBLIC pfb_model pfb_files
    PRIVATE tomlplusplus::tomlplusplus Qt6::Core)

pfb_add_layer(pfb_collision OPTIMISE 3 FOLDERS collision
    PUBLIC pfb_model)

pfb_add_layer(pfb_rules FOLDERS rules
    PUBLIC pfb_collision pfb_config)

pfb_add_layer(pfb_formats
    FOLDERS formats formats/godot formats/godot/files formats/godot/geometry formats/godot/tree formats/mukia
            formats/plain formats/rayve formats/rayve/checks formats/superdex
    PUBLIC pfb_assets pfb_project pfb_rules
    PRIVATE pfb_physics nlohmann_json::nlohmann_json PkgConfig::DEFLATE PkgConfig::ZSTD Qt6::Core)

pfb_add_layer(pfb_physics FOLDERS physics
    PUBLIC pfb_rules
    PRIVATE PkgConfig::BULLET PkgConfig::XXHASH)

pfb_add_layer(pfb_walk OPTIMISE 3 FOLDERS walk walk/faults
    PUBLIC pfb_rules)

pfb_add_layer(pfb_audit OPTIMISE 3 FOLDERS audit audit/ranking
    PUBLIC pfb_walk)

pfb_add_layer(pfb_diff FOLDERS diff
    PUBLIC pfb_model)

pfb_add_layer(pfb_review FOLDERS review
    PUBLIC pfb_audit pfb_diff pfb_formats pfb_git pfb_physics
    PRIVATE Qt6::Core)

add_library(pfb_core INTERFACE)
target_link_libraries(pfb_core INTERFACE pfb_review)
target_compile_features(pfb_core INTERFACE cxx_std_26)
