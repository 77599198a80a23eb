#!/bin/sh
# Generates the configure script.
set -eu
cd "$(dirname "$0")"
build-aux/list-translatable >po/POTFILES.in
mkdir -p m4
autoreconf --install
