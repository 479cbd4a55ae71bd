#!/usr/bin/env bash
# Two people at one keyboard: the title, the lobby, a match, its results and a rematch.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

printf '%s\n' "seat2.player = none" "seat4.player = none" "rounds_to_win = 2" "slow_motion = off" \
    >"$data/settings.ini"
start_game --seed 1
press Return
await "screen lobby"
press slash
await "seat 3: human cat in team 2"
press slash
await "seat 3: human penguin in team 2"
# Each has a cursor: the arrows' is on their own card, while the other climbs the rules.
press w Down w d
await "rule bubbles 0"
press Return
await "typing a name"
press shift+b o Return
await "seat 3 is called Bo"
press w w w a
await "rule rounds_to_win 1"
press s s s s s space
await "go"

press Escape
await "screen pause"
press Escape
await "screen play"

# The left-hand player stays on their own balloon, and so loses.
press space
await "seat 1 drops a balloon"
await "round over at tick [0-9]+: team 2 wins"
await "screen match-results"
await "results ready"
press Return
await "round 1 on village"
await "go"
press Return
await "seat 2 drops a balloon"
close_game

grep -qx "seat3.device = keys2" "$data/settings.ini" || fail "the second player was not remembered"
grep -qx "seat3.name = Bo" "$data/settings.ini" || fail "their name was not remembered"
grep -qx "bubbles = off" "$data/settings.ini" || fail "the rule was not remembered"
