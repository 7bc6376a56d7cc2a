#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Choose Ubuntu 22.04 or later as its base.
set -euo pipefail
root=${AUTOGRADER:-/autograder}

# Ubuntu 22.04's own Python is 3.10, and it offers 3.11 beside that.
python=python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y g++ default-jdk-headless \
  "$python" "$python-dev" "$python-venv"
"$python" -m venv "$root/venv"
"$root/venv/bin/pip" install "$root/source/bogglekit"
