#!/usr/bin/env bash
# Makes the image tfmatrix-debian:SUITE from Debian's packages, for machines that reach no image registry.
set -euo pipefail
suite=$1
image=tfmatrix-debian:$suite
docker image inspect "$image" >/dev/null 2>&1 && exit

echo "Making $image from Debian's packages" >&2
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
# A mirror that is a dated snapshot works only with the settings that the host's own apt has for it.
apt-config dump | grep -E '^Acquire::Check-(Valid-Until|Date) ' >"$folder/apt.conf" || true
mmdebstrap --quiet --variant=apt --aptopt="$folder/apt.conf" "$suite" "$folder/root.tar"
docker import "$folder/root.tar" "$image" >/dev/null
