# The core needs no display: it links neither Qt GUI nor OpenGL.

find_package(cereal REQUIRED)

pfb_add_layer(pfb_model FOLDERS model
    PUBLIC glm::glm tl::expected fmt::fmt Threads::Threads)

pfb_add_layer(pfb_system FOLDERS system
    PRIVATE Qt6::Core Threads::Threads)

pfb_add_layer(pfb_files FOLDERS files
    PUBLIC pfb_model
    PRIVATE Qt6::Core)

pfb_add_layer(pfb_assets FOLDERS assets assets/helper
    PUBLIC pfb_model pfb_files pfb_system
    PRIVATE assimp::assimp $<BUILD_INTERFACE:cereal::cereal> meshoptimizer::meshoptimizer PkgConfig::DEFLATE PkgConfig::HDF5
            PkgConfig::XXHASH Qt6::Core)
set_source_files_properties(assets/ModelReader.cpp PROPERTIES
    COMPILE_DEFINITIONS PFB_HELPER="${PFB_HELPER_FOLDER}/pfb-reader${CMAKE_EXECUTABLE_SUFFIX}")

pfb_add_layer(pfb_config FOLDERS config
    PUBLIC pfb_model pfb_files
    PRIVATE tomlplusplus::tomlplusplus Qt6::Core)

pfb_add_layer(pfb_rules FOLDERS rules
    PUBLIC pfb_config)

pfb_add_layer(pfb_formats FOLDERS formats formats/mukia formats/plain formats/rayve formats/rayve/checks formats/superdex
    PUBLIC pfb_assets pfb_rules
    PRIVATE pfb_physics nlohmann_json::nlohmann_json Qt6::Core)

pfb_add_layer(pfb_physics FOLDERS physics
    PUBLIC pfb_model
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::BULLET PkgConfig::XXHASH)

pfb_add_layer(pfb_audit FOLDERS audit
    PUBLIC pfb_rules)

pfb_add_layer(pfb_diff FOLDERS diff
    PUBLIC pfb_model
    PRIVATE PkgConfig::XXHASH)

pfb_add_layer(pfb_review FOLDERS review
    PUBLIC pfb_audit pfb_diff pfb_formats pfb_physics
    PRIVATE Qt6::Core)

add_library(pfb_core INTERFACE)
target_link_libraries(pfb_core INTERFACE pfb_review)
target_compile_features(pfb_core INTERFACE cxx_std_20)
