#!/usr/bin/env bash
# `run --record` and `verify`.
# shellcheck source=tests/e2e/arena.sh
. "$(dirname "$0")/arena.sh"

echo "Recorded rounds verify in every mode, with the map's file gone"
for mode in survival score captain; do
    succeeds run --teams random+random,random+easy --set mode=$mode --set round_seconds=10 \
        --rounds 3 --record "my replays/回放"
done
succeeds run --teams normal,random --map open.map --set round_seconds=10 --record one --json
hash=$(jq .hash out)
rm open.map
succeeds verify --json one/*.soak "my replays/回放"/*.soak
holds "length == 10 and all(.status == \"ok\" and .finished) and first.hash == $hash"

echo "Each kind of bad file is named"
cp one/*.soak good.soak
with_byte() {
    cp good.soak "$1"
    printf '%b' "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null
}
head -c 100 good.soak >short.soak
with_byte damaged.soak 40 '\xff'
with_byte newer.soak 8 "$(printf '\\x%02x' $(($(od -An -tu1 -j8 -N1 good.soak) + 1)))"
refuses 1 'short.soak: the replay is cut short' verify short.soak
refuses 1 'damaged.soak: the replay is damaged' verify damaged.soak
refuses 1 'newer.soak: the replay is of a newer version' verify newer.soak
refuses 1 'apart.map: this is not a replay' verify apart.map
refuses 1 'too large; the limit is 16 MiB' verify /dev/zero
refuses 1 'missing.soak: cannot open it' verify missing.soak
refuses 2 'name a replay' verify

echo "A bad file does not stop the others"
refuses 1 'cut short' verify short.soak good.soak
contains out 'good.soak: ok, 1 round'

echo "A folder that cannot be made is said before any play"
refuses 1 'good.soak/in: cannot make the folder' run --record good.soak/in --trace
[ ! -s out ] || fail "it played"
