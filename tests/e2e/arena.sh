# shellcheck shell=bash
# For tests that drive soakabout-arena. They run in their scratch folder, where the last call's
# output is in the files `out` and `err`.
set -euo pipefail

arena=$1/soakabout-arena
cd "$SOAK_TEST_TMP"

fail() {
    echo "FAILED: $*" >&2
    tail -n 3 out err | cut -c 1-2000 >&2
    exit 1
}

# exits STATUS ARGUMENTS...
exits() {
    local expected=$1 status=0
    shift
    "$arena" "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "$* exited with $status, not $expected"
}

succeeds() {
    exits 0 "$@"
    [ ! -s err ] || fail "$* wrote to standard error"
}

# contains FILE TEXT
contains() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

# refuses STATUS CAUSE ARGUMENTS...: it fails with one line, which has the cause in it.
refuses() {
    local status=$1 cause=$2
    shift 2
    exits "$status" "$@"
    contains err "$cause"
    [ "$(wc -l <err)" -eq 1 ] || fail "$* gave more than one line"
}

# holds FILTER: a jq filter is true of the list of all the lines printed.
holds() {
    jq --exit-status --slurp "$1" out >/dev/null || fail "not so: $1"
}

# An open board, and one where each player is walled in, so that a round lasts to its limit.
printf '%s\n' 1...2 ..... ..... ..... ..... >open.map
printf '%s\n' '1.#.2' '..#..' '#####' '.....' '.....' >apart.map
