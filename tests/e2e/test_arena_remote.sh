#!/usr/bin/env bash
# Outside bots: the example, the lockstep, and every way in which one can go wrong.
# shellcheck source=tests/e2e/arena.sh
. "$(dirname "$0")/arena.sh"

second=(--map open.map --set round_seconds=1 --set tide=off)

echo "The example bot digs its way to an idle rival and wins"
printf '%s\n' 1..x. ..xx. xx#.. ..... ....2 >dig.map
python3 "$SOAK_SOURCE_DIR/examples/digger.py" "$arena" --teams remote,idle --map dig.map \
    --set tide=off --set items=none --set round_seconds=60 --rounds 2 >out 2>err ||
    fail "the example failed"
contains out "remote won 2 of 2"

echo "Each part of a reply moves its own seat, from the next tick"
succeeds run --teams remote,remote "${second[@]}" < <(echo "down;drop" && yes "none;none")
holds 'first.remote == [0, 1]'
holds '[.[1, 2, 3].players[0].y] == [150, 170, 170] and .[2].players[1].y == 150'
holds '.[1].balloons == [] and (.[2].balloons | map([.owner, .fuse])) == [[1, 179]]'

echo "A reply holds its direction and presses once, and no event is lost meanwhile"
succeeds run --teams remote,idle --map open.map --set round_seconds=4 --set tide=off \
    < <(printf '%s\n' "down drop for 30" "for 600" none)
holds 'map(select(.type == "tick").tick) == [0, 30, 240]'
holds '.[2].players[0].y == 750 and (.[2].events | map([.event, .tick])) == [["dropped", 1]]'
holds '.[3].events | map([.event, .tick]) == [["burst", 180]]'

echo "The seed can be withheld until the summary"
succeeds run --teams remote,idle "${second[@]}" --seed 7 --rounds 2 --hide-seed < <(yes "for 60")
holds 'map(select(.type != "tick").seed) == [null, null, null, null, 7]'

echo "A rival in a bush has no position, and nor has their balloon"
printf '%s\n' 1...2 %%%%% ..... ..... ..... >bush.map
succeeds run --teams remote,random --map bush.map --set round_seconds=3 --rounds 4 < <(yes none)
holds 'any(.players[1]? | . != null and .x == null and .y == null)'
holds 'map(select(.type == "tick" and .grid[1] == "%%%%%"))
    | all(all(.balloons[]; .y != 1) and (.players[1].y // 0 | . < 300 or . >= 600))'

echo "A reply that holds misses no rustle"
succeeds run --teams remote,random --map bush.map --set round_seconds=3 --rounds 4 < <(yes for 60)
holds 'any(.rustles? // [] | length > 0)'

echo "A bad reply ends the run with its cause"
duel=(run --teams "remote,idle" "${second[@]}")
refuses 1 'reply to tick 1: unknown word "jump"' "${duel[@]}" <<<$'up\njump'
refuses 1 'expected 1 part' "${duel[@]}" <<<'up;down'
refuses 1 'reply to tick 0: end of input' "${duel[@]}" </dev/null
refuses 1 'the limit is 4 KiB' "${duel[@]}" </dev/zero

echo "A round that a bot broke off is still recorded"
refuses 1 'end of input' "${duel[@]}" --record kept <<<$'down\ndown'
succeeds verify --json kept/*.soak
holds 'first | .ticks == 2 and .finished == false'

echo "A bot that stops listening ends the run"
status=0
"$arena" run --teams remote,idle 2>err < <(yes none) | head -n 1 >out || status=$?
[ "$status" = 1 ] || fail "a closed pipe gave status $status"
contains err "the pipe is closed"
