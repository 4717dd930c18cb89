#!/usr/bin/env bash
# Makes sure that a Docker daemon runs, starting the installed one if we are root.
set -euo pipefail
docker info >/dev/null 2>&1 && exit
if [ "$(id -u)" = 0 ] && [ -z "${DOCKER_HOST:-}" ]; then
  echo "Starting the Docker daemon" >&2
  service docker start >/dev/null 2>&1 || true
  for attempt in $(seq 60); do
    docker info >/dev/null 2>&1 && exit
    if [ "$attempt" = 10 ] && ! [ -e /var/run/docker.pid ]; then # no init system, as in a CI container
      setsid dockerd --bridge=none --iptables=false --ip-forward=false >/var/log/dockerd.log 2>&1 </dev/null &
    fi
    sleep 1
  done
fi
echo "The Docker daemon does not answer. Run: sudo systemctl start docker" >&2
exit 3
