file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg shaders/* *.qss *.html)
qt_add_resources(pfb_scene resources PREFIX / FILES ${files})

file(GLOB samples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} samples/*)
foreach(sample IN LISTS samples)
    configure_file(${sample} ${PROJECT_BINARY_DIR}/share/prefab-inspector/${sample} COPYONLY)
endforeach()
