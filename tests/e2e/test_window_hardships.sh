#!/usr/bin/env bash
# A fatal error gets a message box, and a read-only data folder gets one notice.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

# A copy of the program, far from its assets. SDL needs xfonts-base to draw the box.
mkdir -p "$SOAK_TEST_TMP/far/away"
cp "$bin/soakabout" "$SOAK_TEST_TMP/far/away"
start_server
: >"$log"
"$SOAK_TEST_TMP/far/away/soakabout" --data-dir "$data" >>"$log" 2>&1 &
game=$!
await "soakabout: .*assets.*"
until [ "$(import -window root -format %k info:)" -gt 1 ]; do
    kill -0 "$game" 2>/dev/null || fail "no message box"
    sleep 0.1
done
while kill -0 "$game" 2>/dev/null; do
    xdotool mousemove 640 256 key Return
    sleep 0.2
done
status=0
wait "$game" || status=$?
game=
[ "$status" = 1 ] || fail "the exit status was $status"

chmod a-w "$data"
# Root can write anywhere until it gives that power up.
[ "$(id -u)" != 0 ] || run_as=(setpriv --inh-caps=-all --bounding-set=-dac_override)
start_game --seed 1
press Return Up Right Down Return
await "notice Settings, records and replays cannot be saved in .*"
await "go"
press space
await "seat 1 drops a balloon"
close_game
chmod u+w "$data"
[ "$(grep -c '^notice' "$log")" = 1 ] || fail "there should be exactly one notice"
[ -z "$(ls -A "$data")" ] || fail "the folder was written to"
