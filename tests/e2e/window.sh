# shellcheck shell=bash
# For tests that work the real window, on an X server of their own. They never sleep for an effect:
# they wait for the game's --verbose lines, so a slow machine only makes them longer.
set -euo pipefail

bin=$1
data=$SOAK_TEST_TMP/data
log=$SOAK_TEST_TMP/game.log
patience_seconds=120
lines_read=0
server=
game=
run_as=(env)
window_flags=(--window 1280x720)
mkdir -p "$data"

fail() {
    echo "FAILED: $*" >&2
    cat "$log" >&2
    exit 1
}

stop_all() {
    [ -z "$game" ] || kill -KILL "$game" 2>/dev/null || true
    [ -z "$server" ] || kill "$server" 2>/dev/null || true
    wait
}
trap stop_all EXIT

# Waits for the next line that matches a whole-line pattern, and leaves it in $line.
await() {
    local deadline=$((SECONDS + patience_seconds)) found was_running
    while :; do
        was_running=$(kill -0 "$game" 2>/dev/null && echo yes || echo no)
        found=$(awk -v after="$lines_read" -v pattern="^($1)\$" \
            'NR > after && $0 ~ pattern { print NR ":" $0; exit }' "$log")
        if [ -n "$found" ]; then
            lines_read=${found%%:*}
            # shellcheck disable=SC2034 # for the caller
            line=${found#*:}
            return
        fi
        [ "$was_running" = yes ] || fail "the game ended before '$1'"
        [ "$SECONDS" -lt "$deadline" ] || fail "no '$1' in $patience_seconds s"
        sleep 0.05
    done
}

start_server() {
    local display=$SOAK_TEST_TMP/display
    mkfifo "$display"
    Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -r 3>"$display" 2>/dev/null &
    server=$!
    read -r DISPLAY <"$display"
    export DISPLAY=:$DISPLAY
}

# With the usual flags the window fills the screen, so a point on the canvas is the same
# point on the screen.
start_game() {
    [ -n "$server" ] || start_server
    lines_read=0
    : >"$log"
    SDL_VIDEODRIVER=x11 "${run_as[@]}" "$bin/soakabout" --verbose --mute --bind 127.0.0.1 \
        --lang en "${window_flags[@]}" --data-dir "$data" "$@" >>"$log" 2>&1 &
    game=$!
    await "first frame"
    xdotool mousemove 2 2
}

# The game saves everything, and asks nothing.
close_game() {
    kill -TERM "$game"
    await "screen none"
    wait "$game" || fail "the game exited with status $?"
    game=
}

press() {
    xdotool key "$@"
}

click() {
    xdotool mousemove "$1" "$2" click 1
}

drag() {
    xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" mouseup 1
}
