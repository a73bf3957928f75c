find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

# Tests spend their time in the product's code, and optimising their own would double the wait for them.
add_compile_options(-O0)

pfb_add_layer(pfb_test_support OPTIMISE 0 FOLDERS support
    PUBLIC pfb_core Qt6::Test)
target_compile_definitions(pfb_test_support PRIVATE
    PFB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PFB_PROGRAM="$<TARGET_FILE:pfb>")

# One test for each *Test.cpp in a folder. RUNS is the program that they start; DISPLAY puts them under Xvfb.
function(pfb_add_suites folder)
    cmake_parse_arguments(SUITE "DISPLAY" "RUNS" "LINK;PRECOMPILE" ${ARGN})
    add_custom_target(${folder}-tests)
    if(SUITE_DISPLAY)
        set(launcher ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24")
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        if(first)
            target_precompile_headers(${name} REUSE_FROM ${first})
        else()
            target_precompile_headers(${name} PRIVATE ${PFB_COMMON_HEADERS} <QTest> ${SUITE_PRECOMPILE})
            set(first ${name})
        endif()
        target_link_libraries(${name} PRIVATE pfb_test_support ${SUITE_LINK})
        add_dependencies(${name} ${SUITE_RUNS})
        add_dependencies(${folder}-tests ${name})
        add_test(NAME ${folder}/${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
        # Tests leave the user's own settings and cache alone.
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT
            "XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
        if(SUITE_DISPLAY)
            set_property(TEST ${folder}/${name} APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=1)
            set_property(TEST ${folder}/${name} PROPERTY RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()

# The example is built as an outside project, against an installed core. It is compiled here too, for the linter.
add_library(example OBJECT example/main.cpp)
target_link_libraries(example PRIVATE pfb_core)
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME package/install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
add_test(NAME package/render COMMAND ${prefix}/bin/pfb render --no-cache -o ${prefix}/sample.png
    ${prefix}/share/prefab-inspector/samples/courtyard.pfb.fbx)
add_test(NAME package/example COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/example ${CMAKE_CURRENT_BINARY_DIR}/outside
    --build-generator ${CMAKE_GENERATOR} --build-options -DCMAKE_PREFIX_PATH=${prefix}
    --test-command example ${PROJECT_SOURCE_DIR}/resources/samples/courtyard.pfb.fbx)
set_tests_properties(package/install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(package/render package/example PROPERTIES FIXTURES_REQUIRED installed)
set_tests_properties(package/example PROPERTIES PASS_REGULAR_EXPRESSION "\nleft/gate__door is a locked door of 80 kg at x = 12\n")

add_executable(default-world bench/DefaultWorld.cpp)
target_link_libraries(default-world PRIVATE pfb_core PkgConfig::BULLET)
target_compile_options(default-world PRIVATE -O3)

# Only the benchmark needs Recast.
find_library(RECAST Recast)
if(RECAST)
    find_path(RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
    add_executable(recast-bake bench/RecastBake.cpp)
    target_include_directories(recast-bake SYSTEM PRIVATE ${RECAST_HEADERS})
    target_link_libraries(recast-bake PRIVATE pfb_core ${RECAST})
    target_compile_options(recast-bake PRIVATE -O3)
endif()

# Without PFB_FUZZ the target is only compiled, so that it keeps up with the code.
add_library(fuzz-target OBJECT fuzz/Fuzz.cpp)
target_link_libraries(fuzz-target PUBLIC pfb_core)
target_compile_definitions(fuzz-target PRIVATE PFB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(PFB_FUZZ)
    add_executable(fuzz support/Invariants.cpp)
    target_link_libraries(fuzz PRIVATE fuzz-target -fsanitize=fuzzer)
    add_dependencies(fuzz pfb-reader)
endif()

pfb_add_suites(core RUNS pfb-reader)
pfb_add_suites(viewer RUNS pfb-reader LINK pfb_render)
pfb_add_suites(cli RUNS pfb LINK Qt6::Gui)
pfb_add_layer(pfb_test_driver OPTIMISE 0 QT_OBJECTS FOLDERS gui/driver
    PUBLIC pfb_gui pfb_test_support)
pfb_add_suites(gui RUNS pfb DISPLAY LINK pfb_test_driver PRECOMPILE <QMainWindow> <QTreeView>)

add_executable(window-timings bench/WindowTimings.cpp)
target_link_libraries(window-timings PRIVATE pfb_allocator pfb_test_driver)
