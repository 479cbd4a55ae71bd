#!/usr/bin/env bash
# The editor's unsaved work outlasts a hang-up and a kill, and a signal waits on no question.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

mkdir -p "$data/maps"
printf '1...2\n.....\n.....\n.....\n.....\n' >"$data/maps/yard.map"

start_game --edit "$data/maps/yard.map"
click 640 394
press Escape
await "screen dialog"
kill -HUP "$game"
wait "$game" || fail "the game exited with status $?"

start_game
press Left Left Return
await "screen editor"
press Right space
await "saved draft 1.map"
kill -KILL "$game"
wait "$game" || true

start_game
press Left Left Return
await "screen editor"
press ctrl+s
await "saved map yard.map"
close_game
# The stone in the middle, the one above it, and that one's mirror image.
[ "$(grep -cxF '..#..' "$data/maps/yard.map")" = 3 ] || fail "a stroke was lost"
[ ! -e "$data/drafts/1.map" ] || fail "the draft outlived its save"
