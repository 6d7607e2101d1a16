#!/usr/bin/env bash
# run-suite.sh NAME COMMAND...: Qt Test ends with 0 when it has skipped something. This ends with 77 instead, which CTest
# shows as skipped, and keeps the lines that say why in $SKIPS_FOLDER/NAME. A failure stays a failure.
set -uo pipefail

mkdir -p "$SKIPS_FOLDER"
skips=$SKIPS_FOLDER/$1
shift
: >"$skips"
"$@" | awk -v skips="$skips" '{ print; fflush() } sub(/^SKIP +: /, "") { print >skips }' || exit 1
[[ ! -s $skips ]] || exit 77
