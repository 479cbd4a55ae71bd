#!/usr/bin/env bash
# `coach` and `bench-coach`.
# shellcheck source=tests/e2e/arena.sh
. "$(dirname "$0")/arena.sh"

# play REPLIES FLAGS...: the one remote seat gives those replies, and then `none` for ever.
play() {
    local replies=$1
    shift
    { cat "$replies" && yes none | head -n 2000; } >all-replies || true
    succeeds run --teams remote,idle --map open.map --set round_seconds=30 "$@" <all-replies
}

# The seat's state in the trace's line for that tick.
state_at() {
    jq --raw-output "select(.type == \"tick\" and .tick == $1) | .players[0].state" out
}

echo "A seat that stays on its own balloon is told when to leave"
printf '%s\n' none none drop >recorded
play recorded --record one
cp out trace
succeeds coach one/*.soak --json
holds 'length == 1 and (first | .round == 0 and .seat == 0 and .by == 0 and .proven and
    (.way_out | length) == .tick - .last_chance and (.then | length) == 60)'
cp out advice
tick=$(jq .tick advice)
last_chance=$(jq .last_chance advice)
cp trace out
[ "$(state_at $((tick - 1))) $(state_at "$tick")" = "free trapped" ] || fail "it is the wrong tick"

# follow TICK: replies as recorded to the ticks before that one, and then with the way out.
follow() {
    { cat recorded && yes none | head -n $(($1 - 3)); } >replies || true
    jq --raw-output '.way_out[], .then[]' advice >>replies
    play replies
}

echo "The way out works through the protocol from the last chance, and not a tick later"
follow "$last_chance"
[ "$(state_at "$tick") $(state_at $((tick + 60)))" = "free free" ] || fail "it did not get away"
follow $((last_chance + 1))
[ "$(state_at "$tick")" = trapped ] || fail "there was a later chance"

echo "It has a line for each trap, for every seat or for one"
succeeds run --teams random,random,easy --set mode=score --set round_seconds=60 --record many --json
traps=$(jq '[.teams[].trapped] | add' out)
of_second=$(jq '.teams[1].trapped' out)
succeeds coach many/*.soak --json
holds "length == $traps and length > 2"
succeeds coach --seat 1 many/*.soak --json
holds "length == $of_second and all(.seat == 1)"
succeeds coach one/*.soak
contains out "round 0, tick $tick: seat 0 caught by seat 0; last chance at tick $last_chance: "
succeeds coach one/*.soak --seat 1
contains out "never trapped"

echo "The sea is asked for by name, and someone who is walled in had no chance"
printf '%s\n' '1#...' '##...' '..2..' '.....' '.....' >walled.map
succeeds run --teams idle,idle --map walled.map --set round_seconds=30 --record sea
succeeds coach sea/*.soak --json
holds 'length == 0'
succeeds coach sea/*.soak --json --sea
holds 'first | .by == null and .last_chance == null and .way_out == null'

echo "Bad calls and bad files are named"
head -c 60 one/*.soak >short.soak
refuses 1 'short.soak: the replay is cut short' coach short.soak
refuses 1 'missing.soak: cannot open it' coach missing.soak
refuses 2 'name a replay' coach
refuses 2 '--seat is 2, but must be from 0 to 1' coach one/*.soak --seat 2
refuses 2 '--seat must be a whole number' coach one/*.soak --seat first

echo "The benchmark plays every way out again"
succeeds bench-coach --traps 12 --json
holds 'first | .traps == 12 and .failed == 0 and .worked + .no_chance == .traps + .drownings'
