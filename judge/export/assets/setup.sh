#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Remove the languages that you do not accept from all three lists.
set -euo pipefail
cd "$(dirname "$0")"
languages=(c c++ python pascal java go rust javascript)
from_ubuntu=(gcc g++ python3 fp-compiler)
# Ubuntu 22.04's default Java, Go and Node are too old for ordinary programs, and Debian's Rust is too.
from_conda_forge=(openjdk=21 'go-nocgo>=1.24' 'rust>=1.85' nodejs=22)

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl "${from_ubuntu[@]}"

if ! command -v micromamba >/dev/null; then
  curl -fsSL -o /usr/local/bin/micromamba https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
  chmod +x /usr/local/bin/micromamba
fi
micromamba create -y -p /opt/toolchains --override-channels -c conda-forge "${from_conda_forge[@]}"
export PATH=/opt/toolchains/bin:$PATH

# A language that does not work fails the build of the image, before any student meets it.
# The machine that builds may isolate differently from those that grade, so only the languages are tried.
chmod +x boxjudge
./boxjudge doctor --suite suite.yaml --isolation none "${languages[@]}"
