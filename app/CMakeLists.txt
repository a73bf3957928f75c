find_package(CLI11 REQUIRED)

add_compile_definitions(PFB_VERSION="${PROJECT_VERSION}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

pfb_add_layer(pfb_report FOLDERS report
    PUBLIC pfb_core
    PRIVATE nlohmann_json::nlohmann_json Qt6::Core)

pfb_add_layer(pfb_options OPTIMISE 1 FOLDERS options
    PUBLIC pfb_report pfb_scene CLI11::CLI11)

pfb_add_layer(pfb_cli OPTIMISE 1 FOLDERS cli
    PUBLIC pfb_options pfb_report pfb_render)

pfb_add_layer(pfb_gui OPTIMISE 1 QT_OBJECTS FOLDERS gui/session gui/widgets gui/outline gui/panels gui/window
    PRECOMPILE <QAction> <QApplication> <QLabel> <QLayout> <QMenu> <QPainter> <QTimer> <QTreeView>
    PUBLIC pfb_options pfb_report pfb_viewport)

# Assimp allocates for every token and face, and we do for every object. Sanitizers need their own allocator.
add_library(pfb_allocator INTERFACE)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    find_package(mimalloc REQUIRED)
    target_link_libraries(pfb_allocator INTERFACE mimalloc)
endif()

add_executable(pfb-reader reader/main.cpp)
target_link_libraries(pfb-reader PRIVATE pfb_allocator pfb_assets)
set_target_properties(pfb-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PFB_HELPER_FOLDER}
    INSTALL_RPATH $ORIGIN/../../${PFB_RUNTIME_FOLDER})

add_executable(pfb cli/main.cpp)
target_link_libraries(pfb PRIVATE pfb_allocator pfb_cli)
add_dependencies(pfb pfb-reader)

add_executable(prefab-inspector WIN32 gui/main.cpp)
target_link_libraries(prefab-inspector PRIVATE pfb_allocator pfb_gui)
add_dependencies(prefab-inspector pfb-reader)

set_target_properties(pfb prefab-inspector PROPERTIES PFB_USES_HELPER ON)
