#!/usr/bin/env bash
# Under a window manager: the window's place, leaving it and coming back, and keyboards of other layouts.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

eventually() {
    local deadline=$((SECONDS + patience_seconds))
    until "$@" >/dev/null 2>&1; do
        [ "$SECONDS" -lt "$deadline" ] || fail "never: $*"
        sleep 0.05
    done
}

geometry() {
    xdotool getactivewindow getwindowgeometry | tail -n +2
}

is_at() {
    [ "$(geometry)" = "$1" ]
}

is_active() {
    [ "$(xdotool getactivewindow getwindowname)" = "$1" ]
}

start_managed() {
    start_game "$@"
    eventually is_active Soakabout
}

start_server
# It ends when the server does.
openbox --sm-disable >/dev/null 2>&1 &
eventually wmctrl -m
window_flags=()
printf '%s\n' "window_width = 800" "window_height = 450" >"$data/settings.ini"

start_managed
wmctrl -r :ACTIVE: -e 10,90,120,-1,-1
await "window at 9[0-9],1[0-9]+"
moved=$(geometry)
close_game
start_managed
eventually is_at "$moved"
wmctrl -r :ACTIVE: -b add,maximized_vert,maximized_horz
await "window 1280x[0-9]+"
maximised=$(geometry)
close_game
start_managed
eventually is_at "$maximised"
wmctrl -r :ACTIVE: -b remove,maximized_vert,maximized_horz
eventually is_at "$moved"
close_game

# The pointer rests where "Leave the match" comes up.
start_managed --teams human,idle
xdotool mousemove 490 470
await "go"
wmctrl -k on
await "screen pause"
wmctrl -k off
wmctrl -a Soakabout
eventually is_active Soakabout
press Return
await "screen [a-z]+"
[ "$line" = "screen play" ] || fail "Enter did not resume"
close_game

# X's numbers for the keys that a US keyboard has S and semicolon on.
for layout in "ru 39" "fr 39" "us(dvorak) 47"; do
    setxkbmap "${layout% *}"
    rm -rf "$data/maps"
    printf '%s\n' "name = yard" 1...3 ..... ..... ..... 4...2 >"$SOAK_TEST_TMP/yard.map"
    start_managed --edit "$SOAK_TEST_TMP/yard.map"
    press "37+${layout#* }"
    eventually test -f "$data/maps/yard.map"
    close_game
done
