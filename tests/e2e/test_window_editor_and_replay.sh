#!/usr/bin/env bash
# Draws a map with the mouse, saves it, plays it, opens that match's replay, seeks and takes over.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

# A duel that the person loses in three seconds, by standing on their own balloon.
cat >"$data/settings.ini" <<'INI'
rounds_to_win = 1
bubbles = off
seat2.player = none
seat4.player = none
INI

# From one cell of the editor's board to another.
stroke() {
    drag $((311 + 47 * $1)) $((112 + 47 * $2)) $((311 + 47 * $3)) $((112 + 47 * $4))
}

start_game --seed 1

echo "Drawing and saving"
click 350 366
await "screen editor"
stroke 1 1 1 1
click 111 163 # the crate
stroke 3 0 3 3
stroke 0 3 2 3
click 450 40 # the name
await "naming"
xdotool type "Duck Pond"
click 1190 40 # Save
await "saved map duck-pond.map"
diff - <(head -n 7 "$data/maps/duck-pond.map") <<'MAP' || fail "the saved map is not as drawn"
name = Duck Pond
theme = village

1..x.......x..3
.#.x.......x.#.
...x.......x...
xxxx.......xxxx
MAP
"$bin/soakabout-arena" check "$data/maps/duck-pond.map"
press Escape
await "screen title"

echo "Playing it from the lobby"
click 140 270
await "screen lobby"
for _ in $(seq 100); do
    click 898 210 # the map before
    await "map .*"
    [ "$line" != "map duck-pond" ] || break
done
click 1066 674 # Start
await "round 1 on duck-pond"
await "go"
press space
await "round over.*"
length=${line%:*}
length=${length##* }
await "screen moment"
await "results ready"
press Escape
await "screen lobby"
press Escape
await "screen title"

echo "Seeking in its replay"
click 140 366
await "screen replays"
press Return
await "screen viewer"
press comma
await "replay round 1 tick [0-9]+ paused"
# From the start of the timeline to nine tenths along, when the balloon is soon to burst.
drag 100 655 $((96 + 1088 * 9 / 10)) 655
press t
await "screen takeover"
press Return
await "take over seat 1 at tick [0-9]+"
missed_by=$((${line##* } - length * 9 / 10))
[ "${missed_by#-}" -le $((1 + length / 500)) ] || fail "the seek missed by $missed_by ticks"

echo "Playing on"
await "go"
await "saved replay .*"
close_game
replays=("$data"/replays/*.soak)
[ "${#replays[@]}" -eq 2 ] || fail "there are ${#replays[@]} replays, not 2"
"$bin/soakabout-arena" verify "${replays[@]}"
