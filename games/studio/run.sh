#!/usr/bin/env bash
# Runs one of the studio's scripts, which write the games' art and sound files:
#   games/studio/run.sh games/studio/tutorial/art.ts
# It needs `make` first. The files are committed, so a build never needs this. A changed file
# changes its game's hash: record that game's traces again.
set -euo pipefail
cd "$(dirname "$0")/../.."
node_modules/.bin/esbuild "$1" --bundle --platform=node --format=esm --packages=external \
  --sourcemap=inline --log-level=warning --outfile="build/studio/$1.mjs"
exec node --enable-source-maps "build/studio/$1.mjs" "${@:2}"
