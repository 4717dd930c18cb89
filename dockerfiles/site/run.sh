#!/bin/bash
# The Dockerfile's shell: runs one step with the site's settings, and leaves no temporary file in its layer.
set -euo pipefail
# shellcheck source=SCRIPTDIR/env.sh
. /opt/site/env.sh
trap 'rm -rf /tmp/* /var/lib/apt/lists/* /var/cache/apt/archives/*.deb' EXIT
eval "$1"
