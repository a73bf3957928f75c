find_package(PNG REQUIRED)

pfb_add_layer(pfb_scene OPTIMISE 3 FOLDERS scene
    PUBLIC pfb_audit pfb_diff pfb_physics Qt6::Gui
    PRIVATE PNG::PNG Qt6::Svg)

pfb_add_layer(pfb_render QT_OBJECTS FOLDERS render
    PUBLIC pfb_scene
    PRIVATE pfb_system Qt6::3DCore Qt6::3DRender)

pfb_add_layer(pfb_viewport OPTIMISE 1 QT_OBJECTS FOLDERS widget
    PUBLIC pfb_render Qt6::Widgets)
