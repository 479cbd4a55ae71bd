#!/usr/bin/env bash
# A newcomer makes a room on a server, is killed in its match, and gets the seat back.
# shellcheck source=tests/e2e/window.sh
. "$(dirname "$0")/window.sh"

# shellcheck disable=SC2046 # One word for each job.
trap 'kill $(jobs -p) 2>/dev/null || true; stop_all' EXIT
mkfifo "$SOAK_TEST_TMP/said"
"$bin/soakabout-server" --bind 127.0.0.1 --port 0 >"$SOAK_TEST_TMP/said" &
read -r listening <"$SOAK_TEST_TMP/said"

start_game --name Ann --join "127.0.0.1:${listening##* }"
await "in room .*"
invitation=${line#in room }
"$bin/soakabout-arena" join "$invitation" --bind 127.0.0.1 --seat idle >/dev/null 2>&1 &
await "room seat 2 taken"
press Return
await "go"
kill -KILL "$game"
wait "$game" || true

sleep 4 # The room takes three seconds to miss it.
start_game --name Ann --join "$invitation"
await "screen play"
press 2
await "seat 1 emotes 2"
close_game
