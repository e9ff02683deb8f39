#!/usr/bin/env bash
# Uses the release build as somebody without the checkout would: installed, packed, and from another CMake project.
set -euo pipefail
project=$(realpath "$(dirname "$0")/../..")
folder=$(mktemp -d)
trap 'kill "${server:-}" 2>/dev/null || true; rm -rf "$folder"' EXIT
cd "$folder"

cmake --install "$project/build/release" --prefix installed >/dev/null
cpack --config "$project/build/release/CPackConfig.cmake" -B . -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF >/dev/null
dpkg-deb --extract sledsong_*.deb unpacked
sledsong=$folder/unpacked/usr/bin/sledsong
song=$folder/installed/share/sledsong/songs/can-can.mid

grep -q 'min\\-gap' unpacked/usr/share/man/man1/sledsong.1
"$sledsong" plan "$song" --excitement 0.8 --to 5 -o expected.json
"$sledsong" render expected.json --song "$song" --size 64x36 --to 3 -o ride.mp4
mkfifo address
"$sledsong" serve --port 0 >address 2>/dev/null &
server=$!
read -r url <address
node -e 'fetch(process.argv[1]).then(reply => process.exit(reply.ok ? 0 : 1))' "${url}sledsong.wasm"

# example NAME CMAKE_OPTION...: it must plan the program's own bytes.
example() {
    cmake -S example -B "$1" -G Ninja "${@:2}" --log-level=WARNING >/dev/null
    cmake --build "$1" --parallel "$(nproc)" | tail -n 3
    "$1/plan_example" <"$song" | cmp - expected.json
}

cp -r "$project/examples/plan" example
example found -DCMAKE_PREFIX_PATH="$folder/installed"

git init --quiet --initial-branch=main repository
cp -r "$project"/{CMakeLists.txt,cmake,include,src,themes} repository
git -C repository add .
git -C repository -c user.name=Sledsong -c user.email= commit --quiet --message=Sledsong
# Unoptimised, which builds in half the time and is one more build that must give the same bytes. File by file, which
# finds an include that is missing.
CCACHE_BASEDIR=$folder example fetched -DSLEDSONG_GIT_URL="file://$folder/repository" -DCMAKE_BUILD_TYPE=Plain \
    -DSLEDSONG_UNITY=OFF -DCMAKE_CXX_COMPILER_LAUNCHER=ccache
