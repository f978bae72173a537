#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Remove the languages that you do not accept.
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends gcc g++ python3 default-jdk-headless golang-go rustc nodejs fp-compiler
chmod +x boxjudge
# The log shows which languages work. The machine that builds the image may isolate differently from those that grade.
./boxjudge doctor || true
