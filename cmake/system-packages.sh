#!/usr/bin/env bash
# Installs the Debian packages that are missing. Each argument is COMMAND:PACKAGE, or
# /A/FILE:PACKAGE for a package that has no command.
set -euo pipefail

missing=()
for need in "$@"; do
  probe=${need%%:*}
  if [[ $probe == /* ]]; then [ -e "$probe" ]; else command -v "$probe" >/dev/null; fi ||
    missing+=("${need#*:}")
done
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install these, then run make again: ${missing[*]}" >&2
  exit 1
fi
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
echo "==> Installing ${missing[*]}"
"${as_root[@]}" apt-get update -q
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -q --yes --no-install-recommends "${missing[@]}"
