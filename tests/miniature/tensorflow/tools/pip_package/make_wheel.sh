#!/bin/bash
# Usage: LIBRARY DATA VERSION FOLDER
set -e
staging=$(mktemp -d) out=$(realpath -m "$4")
mkdir "$staging/tensorflow"
install "$1" "$staging/tensorflow/$(objdump -p "$1" | awk '$1 == "SONAME" { print $2 }')"
{ cat tensorflow/python/__init__.py && echo "__version__ = '$3'"; } >"$staging/tensorflow/__init__.py"
cp "$2" "$staging/tensorflow"
cp tensorflow/tools/pip_package/setup.py "$staging"
cd "$staging"
VERSION=$3 python setup.py --quiet bdist_wheel --dist-dir "$out"
