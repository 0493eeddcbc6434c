#!/usr/bin/env bash
# Runs clang-format and clang-tidy on the C++ files given, or on all. It needs the compile commands
# of build/wasm, and to run through `toolchain.sh --own`.
set -euo pipefail

if [ $# -gt 0 ]; then
  files=("$@")
else
  mapfile -t files < <(find blitter raster lua-api sim web tests -name '*.cpp' -o -name '*.h')
fi
clang-format --dry-run --Werror "${files[@]}"

mapfile -t sources < <(printf '%s\n' "${files[@]}" | grep '\.cpp$')
node cmake/lint-units.mjs "${sources[@]}"

# What emcc adds to clang's command line.
sysroot=$(em-config CACHE)/sysroot
find build/lint -name '*.cpp' |
  xargs --no-run-if-empty --max-procs "$(getconf _NPROCESSORS_ONLN)" --max-args 1 clang-tidy -p build/lint --quiet \
    --extra-arg=--target=wasm32-unknown-emscripten --extra-arg="--sysroot=$sysroot" \
    --extra-arg="-resource-dir=$(clang -print-resource-dir)" \
    --extra-arg="-isystem$sysroot/include/compat" --extra-arg=-fno-caret-diagnostics
