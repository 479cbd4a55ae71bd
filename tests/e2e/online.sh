# shellcheck shell=bash
# For tests of several programs that talk to one another. They run in their scratch folder.
set -euo pipefail

# shellcheck disable=SC2034 # For the tests.
server=$1/soakabout-server probe=$1/../tests/reach_probe
cd "$SOAK_TEST_TMP"

# shellcheck disable=SC2046 # One word for each job.
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 8 ./*.log >&2 || true
    exit 1
}

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
    for _ in $(seq 600); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.05
    done
    fail "never so: $*"
}

# shows FILE TEXT: it has the text, or comes to.
shows() {
    eventually grep -qF -- "$2" "$1"
}

# prints PATTERN COMMAND...: all of its output matches the glob, whatever its status.
prints() {
    local pattern=$1 output
    shift
    output=$("$@" 2>&1 </dev/null) || true
    # shellcheck disable=SC2053 # It is a pattern.
    [[ $output == $pattern ]] || fail "$* printed \"$output\", not \"$pattern\""
}
