#!/bin/sh
# Installs the system packages that are missing for `run`, `test` or `bench`.
set -eu

if ! command -v apt-get >/dev/null; then
  if pkg-config --exists cairo pangocairo 2>/dev/null; then exit 0; fi
  if command -v brew >/dev/null; then exec brew install cairo pango pkg-config; fi
  echo "Install a C compiler, pkg-config, the headers of Cairo and Pango, and the EGL and GL libraries." >&2
  exit 1
fi

case "$1" in
  run) packages="build-essential pkg-config python3-dev python3-venv libcairo2-dev libpango1.0-dev libegl1 libgl1" ;;
  test) packages="fonts-noto-core fonts-noto-cjk procps"; command -v chromium >/dev/null || packages="$packages chromium" ;;
  bench) packages="xvfb xauth libgl1-mesa-dri libglu1-mesa libgl-dev" ;;
esac

missing=""
for package in $packages; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q "ok installed" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
