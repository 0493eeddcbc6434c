#!/usr/bin/env bash
# Runs all of the studio's scripts. With --check it writes nothing, and fails unless they reproduce
# every picture, palette, map and sound of the gallery and the tutorials.
set -euo pipefail
cd "$(dirname "$0")/../.."
if [ "${1:-}" = --check ]; then export STUDIO_CHECK=1; fi

results=$(for script in games/studio/*/{art,sound}.ts; do games/studio/run.sh "$script" || exit; done)
# The tutorials' atlases are written by hand.
results+=$'\n'$(
  find games/gallery games/tutorial -type f ! -name game.json ! -name '.*' |
    grep -E '\.(png|pal|map|wav|mod|json)$|^games/gallery/.*\.atlas$' |
    grep -vxFf <(cut -d: -f2- <<<"$results" | cut -c2-) | sed 's/^/made by no script: /' || true
)

sort -u <<<"$results" | grep '^same ' | cut -d: -f1 | uniq -c
others=$(grep -v -e '^same ' -e '^$' <<<"$results" || true)
[ -z "$others" ] || echo "$others"
[ -z "${STUDIO_CHECK:-}" ] || [ -z "$others" ]
