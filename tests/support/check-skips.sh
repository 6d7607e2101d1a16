#!/usr/bin/env bash
# check-skips.sh FOLDER LIST: fails if run-suite.sh has kept a skip in FOLDER that no line of LIST is part of.
set -euo pipefail

skips=$(cat "$1"/*)
if grep -vFf <(grep -vE '^(#|$)' "$2") <<<"$skips" | grep .; then
    echo "These were skipped, and $2 does not allow it." >&2
    exit 1
fi
