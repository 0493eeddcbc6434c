#!/usr/bin/env bash
# Downloads one file of Debian's trixie release from this machine's own mirror, without changing
# the system: apt gets a private state in DIR.
#   debian-download.sh DIR source|binary PACKAGE
# The caller checks the file against a pinned SHA-256, which is why the index need not be signed
# by a key that this machine knows.
set -euo pipefail

dir=$1 kind=$2 package=$3
state=$dir/apt
apt=(apt-get -q -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$state/sources"
  -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o APT::Sandbox::User="$(id -un)")

if [ -z "$(find "$state/updated" -mmin -60 2>/dev/null)" ]; then
  # shellcheck disable=SC2016 # apt expands these
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -E '/debian/?$|debian\.list/?$' | head -n 1)
  mkdir -p "$state"/{sources,lists/partial,cache/archives/partial}
  for type in deb deb-src; do
    echo "$type [trusted=yes] $mirror trixie main"
  done >"$state/sources/trixie.list"
  "${apt[@]}" update
  touch "$state/updated"
fi

cd "$dir"
if [ "$kind" = source ]; then
  "${apt[@]}" source --download-only --only-source "$package"
else
  "${apt[@]}" download "$package/trixie"
fi
