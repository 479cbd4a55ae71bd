#!/usr/bin/env bash
# What the real game leaves behind after a signal, a closed pipe or a full disk. Needs no display.
set -euo pipefail
# Without job control, a background job would ignore SIGINT.
set -m

game=$1/soakabout
cd "$SOAK_TEST_TMP"
export SDL_VIDEODRIVER=dummy
flags=(--mute --verbose --lang en --window 640x360)
pid=
trap '[ -z "$pid" ] || kill -KILL "$pid" 2>/dev/null || true' EXIT

fail() {
    echo "FAILED: $*" >&2
    cat output >&2
    exit 1
}

# start DATA_DIR FLAG...
start() {
    : >output
    "$game" "${flags[@]}" --data-dir "$@" >>output 2>&1 &
    pid=$!
}

await() {
    until grep -qx "$1" output; do
        kill -0 "$pid" 2>/dev/null || fail "the game ended before '$1'"
        sleep 0.05
    done
}

stop() {
    kill "-$1" "$pid"
    wait "$pid" || [ "$1" = KILL ] || fail "status $? after SIG$1"
    pid=
}

verify() {
    "${game%/*}/soakabout-arena" verify "$1"/replays/*.soak >>output 2>&1 || fail "no good replay in $1"
}

echo "Signals"
for signal in HUP INT TERM; do
    start "$signal" --teams idle,idle
    await go
    sleep 1
    stop "$signal"
    verify "$signal"
done

echo "A kill, and the temporary files of the dead and the living"
start killed --teams idle,idle
await "saved replay .*"
dead=$pid
stop KILL
verify killed
mkdir killed/maps killed/drafts
strays=(killed{,/maps,/drafts}/".soakabout-$dead-0123abcd.tmp" "killed/replays/.soakabout-$dead.tmp")
others=("killed/.soakabout-$$-0123abcd.tmp" "killed/.soakabout-$dead.notes.tmp")
touch "${strays[@]}" "${others[@]}"
printf '1...2\n' >killed/drafts/1.map
start killed
await "screen dialog"
await "first frame"
stop TERM
for file in "${strays[@]}"; do
    [ ! -e "$file" ] || fail "$file was not cleared"
done
ls "${others[@]}" killed/drafts/1.map >/dev/null || fail "too much was cleared"

echo "A reader that goes away"
"$game" "${flags[@]}" --data-dir piped --teams idle,idle 2>output | sed '/^go$/q' >/dev/null ||
    fail "status $? after the pipe closed"
verify piped

echo "No room"
picture=(--data-dir data --window 640x360 --screenshot)
"$game" "${picture[@]}" good.png
cp good.png before.png
status=0
(ulimit -f 1 && exec "$game" "${picture[@]}" good.png) >output 2>&1 || status=$?
if [ "$status" != 1 ] || ! grep -q "good.png: .*cannot write it" output; then
    fail "status $status for a picture that did not fit"
fi
cmp good.png before.png || fail "the old picture was damaged"
if [ -e /dev/full ]; then
    ! LC_ALL=C "$game" "${picture[@]}" /dev/full >output 2>&1 || fail "/dev/full took a picture"
    grep -q "No space left" output || fail "the cause was not named"
fi
