#!/usr/bin/env bash
# Two people play by real keys, in two real windows on two hosts. One finds the other's room on the
# network, a twentieth of the packets are lost, and for a while all of them are.
# shellcheck source=tests/e2e/namespaces.sh
. "$(dirname "$0")/namespaces.sh"
programs=$1
here=$(dirname "$0")

{ command -v Xvfb && command -v xdotool && command -v nft; } >/dev/null ||
    skip "it needs Xvfb, xdotool and nft."
mkdir -p /tmp/.X11-unix
mount -t tmpfs -o mode=1777 tmpfs /tmp/.X11-unix
add_network home
add_host ann home 192.168.7.2/24
add_host bo home 192.168.7.3/24

# lose PERCENT: of what Bo sends and receives.
lose() {
    on bo nft -f - <<END
flush ruleset
table ip faults {
    chain in { type filter hook input priority 0; numgen random mod 100 offset 1 <= $1 drop; }
    chain out { type filter hook output priority 0; numgen random mod 100 offset 1 <= $1 drop; }
}
END
}

# sit_down NAME FLAG...: starts that person's game, on their host and an X server of their own.
sit_down() {
    export SOAK_TEST_TMP=$SOAK_TEST_TMP/$1 SDL_RENDER_DRIVER=software
    # shellcheck source=tests/e2e/window.sh
    . "$here/window.sh" "$programs"
    run_as=(nsenter "--net=/run/netns/$1")
    start_game --bind 0.0.0.0 --name "$@"
}

finish() {
    await "round over at tick .*"
    await "results ready"
    close_game
}

anns_evening() {
    sit_down ann --host --set mode=score --set round_seconds=30 --set rounds_to_win=1
    await "in room 192.168.7.2/.*"
    await "room seat 2 taken"
    press Return
    await "go"
    await "seat 2 emotes 1"
    await "seat 2 is away"
    sleep 9
    lose 5
    await "seat 2 is back"
    await "seat 2 emotes 4"
    press space
    await "seat 1 drops a balloon"
    await "round over at tick .*"
    shows "$SOAK_TEST_TMP/../bo/game.log" "screen none"
    close_game
}

bos_evening() {
    sit_down bo
    press Right Return
    await "found 1 on this network"
    click 660 326
    await "in room 192.168.7.2/.*"
    lose 5
    press Return
    await "go"
    press 1
    await "seat 2 emotes 1"
    lose 100
    await "rejoining"
    await "rejoined"
    press 4
    finish
}

anns_evening &
ann=$!
bos_evening &
wait $! || fail "Bo's evening went wrong"
wait $ann || fail "Ann's evening went wrong"

hash_of() {
    "$programs/soakabout-arena" verify --json "$1"/data/replays/*.soak | jq -r .hash
}
[ "$(hash_of ann)" = "$(hash_of bo)" ] || fail "the two replays differ"
