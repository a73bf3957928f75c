#!/usr/bin/env bash
# Sets up, builds and runs the project on Debian 12.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/build/bin

usage() {
    cat >&2 <<'TEXT'
usage: packaging/dev.sh COMMAND

  run [FILE]         open the window, on the sample if no file is given
  test [ARG...]      run the tests; any arguments go to ctest
  package            make the Debian packages, in build/
  lint               check all code with clang-format and clang-tidy
  sanitize [thread]  run the core's tests under AddressSanitizer and UBSan, or under ThreadSanitizer
  fuzz [SECONDS]     run each fuzzer; for 600 seconds unless given
  bench [ARG...]     time the product beside its peers; see --help
  assets             make the samples and the test fixtures again
  docs               make the pictures and the table of rules in docs/ again
  strings LANG       collect the window's texts in resources/translations, for translating

Each command first installs the packages that it lacks.
TEXT
    exit 2
}

install_packages() {
    local group package missing=() as_root=()
    for group in core run build "$@"; do
        for package in $(sed -n "s/^$group://p" "$root/packaging/packages.txt"); do
            [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) != 0 ]] ||
                missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed; packaging/packages.txt lists what is needed." >&2
        return 0
    fi
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated; trying anyway." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# CMake checks the compiler. An old CMake cannot even read the presets, so that is checked here.
require_cmake() {
    local found
    found=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
    [[ -n $found ]] && printf '%s\n' 4.4 "$found" | sort --version-sort --check=silent && return
    echo "CMake 4.4 or later is needed, but PATH has ${found:-none}. README.md says where to get it." >&2
    exit 2
}

# build_in PRESET FOLDER TARGET...
build_in() {
    require_cmake
    [[ -f $2/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
    cmake --build "$2" --parallel "$(nproc)" --target "${@:3}" >&2
}

build() {
    build_in default "$root/build" "$@"
}

# What is found is saved in build/fuzz.
fuzz() {
    local folder=$root/build/fuzz fixtures=$root/tests/fixtures target status=0
    build_in fuzz "$folder" fuzz
    mkdir -p "$folder"/corpus/{fbx,gltf,text,mukia,superdex,godot,config}
    cp "$fixtures"/{pit.pfb.fbx,painted.fbx,rigged-*.fbx,engines/*.fbx} "$folder/corpus/fbx"
    cp "$fixtures"/{painted.glb,gltf/*.gl*,engines/*.gltf} "$folder/corpus/gltf"
    cp "$fixtures"/wedge.obj "$folder/corpus/text"
    cp "$fixtures"/wedge.{scene,mesh} "$folder/corpus/mukia"
    cp "$fixtures"/{rig.mochi_scene,cube.mochi.json} "$folder/corpus/superdex"
    cp "$fixtures"/godot3/*scn "$root"/resources/samples/godot/*.tscn "$folder/corpus/godot"
    cp "$fixtures"/settings.toml "$folder/corpus/config"
    for target in fbx gltf text mukia superdex godot config; do
        PFB_FUZZ=$target "$folder/tests/fuzz" -max_total_time="$1" -timeout=10 -artifact_prefix="$folder/$target-" \
            "$folder/corpus/$target" || status=1
    done
    return $status
}

# screenshot THEME PNG ARG...: the window as a new user sees it.
screenshot() {
    local settings
    settings=$(mktemp -d)
    mkdir "$settings/prefab-inspector"
    echo "theme=$1" >"$settings/prefab-inspector/window.ini"
    xvfb-run --auto-servernum --server-args="-screen 0 1440x900x24" \
        env QT_QPA_PLATFORM=xcb XDG_CONFIG_HOME="$settings" "$bin/prefab-inspector" --screenshot "${@:2}"
    rm -r "$settings"
}

screenshots() {
    local ready=$root/resources/samples/courtyard.pfb.fbx draft=$root/resources/samples/courtyard-draft.pfb.fbx
    screenshot dark "$root/docs/window.png" "$ready"
    screenshot light "$root/docs/inspecting.png" "$draft" --select tree2__mesh --labels --camera 3,0.5,-1,32,30,24,38
    screenshot dark "$root/docs/walk.png" "$draft" --walk
    screenshot dark "$root/docs/collision.png" "$draft" --audit places
    screenshot dark "$root/docs/godot.png" "$root/resources/samples/godot/keep.tscn" --select Keep/Crates/Crate3 \
        --camera 0,1.5,0,32,30,30,38
    screenshot dark "$root/docs/review.png" "$draft" "$ready"
}

run() {
    local file=${1:-$root/resources/samples/courtyard.pfb.fbx} picture=$root/build/window.png
    install_packages
    build programs
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$bin/prefab-inspector" -- "$file"
    fi

    echo "There is no display, so the window cannot open. This is what it would show."
    echo
    "$bin/pfb" outline -- "$file"
    echo
    "$bin/pfb" drop -- "$file" || (($? == 1))
    echo
    screenshot dark "$picture" -- "$file"
    echo "A picture of the window is in $picture"
}

command=${1:-}
shift || true
case $command in
run) run "$@" ;;
test)
    install_packages
    build all
    cd "$root" && ctest --preset default --parallel "$(nproc)" "$@"
    ;;
package)
    install_packages package
    build programs
    cd "$root/build" && cpack
    ;;
sanitize)
    install_packages
    build_in "${1:-address}" "$root/build/${1:-address}" core-tests
    # The sanitizer takes the way that QProcess starts the helper for a fork.
    export TSAN_OPTIONS="die_after_fork=0 suppressions='$root/tests/support/thread-sanitizer.supp'"
    ctest --test-dir "$root/build/${1:-address}" --tests-regex '^core/' --output-on-failure --parallel "$(nproc)"
    ;;
fuzz)
    install_packages fuzz
    fuzz "${1:-600}"
    ;;
lint)
    install_packages lint
    require_cmake
    cmake -S "$root" --preset lint --log-level=WARNING >&2
    python3 "$root/.ci/lint.py"
    ;;
bench)
    install_packages bench
    build all
    python3 "$root/tests/bench/run.py" "$@"
    ;;
assets)
    install_packages assets
    for script in resources/blender/courtyard.py tests/fixtures/make.py; do
        blender --background --factory-startup --python-exit-code 1 --python "$root/$script"
    done
    /usr/bin/python3 "$root/tests/fixtures/make_shapes.py"
    python3 "$root/tests/fixtures/make_packed.py"
    godot3-server --path "$root/tests/fixtures/godot3" --script make.gd
    ;;
docs)
    install_packages assets
    build programs
    screenshots
    python3 "$root/packaging/list_rules.py" "$bin/pfb" "$root/docs/rules.md"
    ;;
strings)
    install_packages
    mkdir -p "$root/resources/translations"
    /usr/lib/qt6/bin/lupdate -locations none -I "$root" "$root/app/gui" "$root/viewer" \
        -ts "$root/resources/translations/prefab-inspector_${1:?name a language, such as de}.ts"
    ;;
*) usage ;;
esac
