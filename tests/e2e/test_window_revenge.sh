#!/usr/bin/env bash
# A person soaks themselves, rides the rim, and throws from it.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

start_game --teams human+idle,idle --map village --set bubbles=off --seed 1
await "go"
press space
await "seat 1 drops a balloon"
await "seat 1 rides the rim"
press Right Return space
await "seat 1 lobs a balloon"
close_game
