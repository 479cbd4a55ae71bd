#!/usr/bin/env bash
# A person is caught by their own balloon, asks the coach, and tries the way out.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

printf '%s\n' '1#.#2' '.#.#.' '.#.#.' '.....' '.....' >"$data/lanes.map"
start_game --teams human,idle --map "$data/lanes.map" --set bubbles=off
await "go"
press space
await "results ready"

echo "The coach plays the way out, and gives the results back"
press c
await "coach for seat 1 at tick [0-9]+"
await "coach way_out"
await "coach rest"
press Escape
await "screen round-results"

echo "A key that is held while getting ready counts from the first tick"
press c
await "coach look"
press Return
await "coach ready"
xdotool keydown Down
await "coach (clear|caught)"
xdotool keyup Down
[ "$line" = "coach clear" ] || fail "the way out did not work"
close_game
