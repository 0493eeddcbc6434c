#!/usr/bin/env bash
# Runs a command with Emscripten on PATH, installing it first if need be.
#   toolchain.sh COMMAND...          an emcc of the right version on PATH will do
#   toolchain.sh --own COMMAND...    always our environment, which also has clang-format and clang-tidy
set -euo pipefail

version=3.1.58
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/scandeck/emscripten-$version

if [ "$1" = --own ]; then
  shift
elif [[ $(emcc -dumpversion 2>/dev/null) == "$version"* ]]; then
  exec "$@"
fi

if [ ! -e "$prefix/.complete" ]; then
  installer=$(type -P micromamba mamba conda | head -n 1 || true)
  if [ -z "$installer" ]; then
    echo "Install micromamba (or mamba, or conda), which fetches Emscripten $version, then run make again." >&2
    exit 1
  fi
  echo "==> Installing Emscripten $version into $prefix (2 GB, once)" >&2
  rm -rf "$prefix"
  # Its earlier builds came with a Binaryen that it does not expect. Build names differ by system.
  "$installer" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "emscripten=$version" binaryen=117 clang=19 clang-tools=19 >&2
  touch "$prefix/.complete"
fi

PATH=$prefix/bin:$PATH exec "$@"
