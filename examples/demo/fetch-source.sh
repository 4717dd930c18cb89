#!/usr/bin/env bash
# Puts TensorFlow 2.14.1's source tarball, as Debian sid ships it, at the file path DEST.
set -euo pipefail
dest=${1:?usage: fetch-source.sh DEST}
[[ -e $dest ]] && exit

echo "Fetching TensorFlow 2.14.1's source from Debian" >&2
mkdir -p "$(dirname "$dest")"
partial=$dest.partial.$$
trap 'rm -f "$partial"' EXIT
# apt checks the tarball against the signed index. It leaves by stdout, so the caller owns the file on any engine.
docker run --rm --init --interactive --pull never --network host tfmatrix-debian:sid bash -eu >"$partial" <<'SCRIPT'
exec 3>&1 >&2
find /etc/apt/sources.list* -type f -exec sed -i 's/^deb /deb-src /; s/^Types: deb$/Types: deb-src/' {} +
cd /tmp
apt-get -qq update --error-on=any
apt-get -qq source --download-only --tar-only tensorflow </dev/null
cat tensorflow_2.14.1*.orig.tar.xz >&3
SCRIPT
mv "$partial" "$dest"
