# What is installed: the programs with their desktop files, and the core as a library. Each is one Debian package.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS pfb prefab-inspector DESTINATION bin)
install(TARGETS pfb-reader DESTINATION ${PFB_HELPER_FOLDER})
install(DIRECTORY ${PROJECT_BINARY_DIR}/${PFB_RUNTIME_FOLDER}/ DESTINATION ${PFB_RUNTIME_FOLDER})
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/prefab-inspector DESTINATION share)
install(FILES ../README.md ../CHANGELOG.md DESTINATION share/doc/prefab-inspector)
install(DIRECTORY ../docs DESTINATION share/doc/prefab-inspector)
install(FILES ../resources/icons/app.svg DESTINATION share/icons/hicolor/scalable/apps RENAME prefab-inspector.svg)
install(FILES prefab-inspector.desktop DESTINATION share/applications)
install(FILES prefab-inspector.xml DESTINATION share/mime/packages)
install(FILES prefab-inspector.thumbnailer DESTINATION share/thumbnailers)

foreach(program pfb prefab-inspector)
    add_custom_command(OUTPUT ${program}.1 DEPENDS ${program} ${program}.1.in ManPage.cmake
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
                -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/${program}.1.in -DPAGE=${program}.1
                -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION share/man/man1)
endforeach()
# All that is installed.
add_custom_target(programs ALL DEPENDS pfb.1 prefab-inspector.1)

get_directory_property(layers DIRECTORY ../core BUILDSYSTEM_TARGETS)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/PrefabInspector)
list(APPEND layers pfb_core)
list(REMOVE_DUPLICATES layers)
set_target_properties(pfb_core PROPERTIES EXPORT_NAME core)
install(TARGETS ${layers} EXPORT core DESTINATION ${CMAKE_INSTALL_LIBDIR} COMPONENT library
        INCLUDES DESTINATION include/prefab-inspector)
install(DIRECTORY ../core DESTINATION include/prefab-inspector COMPONENT library FILES_MATCHING PATTERN *.h)
install(EXPORT core NAMESPACE PrefabInspector:: FILE Targets.cmake DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(PrefabInspectorConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES PrefabInspectorConfig.cmake ../core/Compiler.cmake ../core/Dependencies.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/PrefabInspectorConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

# The packages that packages.txt lists under a group, as a Debian field.
function(pfb_debian_list variable group)
    file(STRINGS packages.txt lines REGEX "^${group}:")
    string(REGEX REPLACE "(^|;)${group}: " " " names "${lines}")
    string(STRIP "${names}" names)
    string(REGEX REPLACE " +" ", " names "${names}")
    set(${variable} "${names}" PARENT_SCOPE)
endfunction()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME prefab-inspector)
set(CPACK_PACKAGE_CONTACT "Prefab Inspector developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME prefab-inspector)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "git, qt6-wayland")
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "Shows the tree, collision and problems of a prefab, and test-drops it with physics.")
pfb_debian_list(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS run)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libprefab-inspector-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The importer, checks and drop test, as static libraries with a CMake package. Needs GCC 16.")
pfb_debian_list(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS core)
include(CPack)
