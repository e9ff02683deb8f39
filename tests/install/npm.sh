#!/usr/bin/env bash
# Installs the npm package outside the checkout, from a `tarball` or from `git`, and tests it there.
set -euo pipefail
project=$(realpath "$(dirname "$0")/../..")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

if [[ $1 == git ]]; then
    source=git+file://$project
else
    (cd "$project" && npm pack --silent --pack-destination "$folder" >/dev/null)
    source=$(echo "$folder"/sledsong-*.tgz)
fi

cd "$folder"
echo '{"private": true, "type": "module"}' >package.json
npm install --no-audit --no-fund --loglevel=error "$source"
SLEDSONG_PROGRAM=$project/build/release/sledsong node --test "$project/tests/install/npm.test.js"
