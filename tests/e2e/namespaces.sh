# shellcheck shell=bash
# For tests that need several hosts. Source it first: it starts the test again inside network, mount
# and process namespaces of its own. No packet can leave them, and all in them ends with the test.
#
#     add_network home
#     add_host ann home 192.168.7.2/24 192.168.7.1
#     on ann "$server" &

PATH=$PATH:/usr/sbin:/sbin

skip() {
    echo "Skipped: $*"
    exit 77
}

if [ $$ -ne 1 ]; then
    isolated=(unshare --map-root-user --net --mount --pid --fork --kill-child)
    "${isolated[@]}" ip link add near type veth peer far 2>/dev/null ||
        skip "network namespaces cannot be made here."
    SOAK_IS_ISOLATED=1 exec "${isolated[@]}" bash "$0" "$@"
fi
# As the first process of a container, it would not have been started again.
[ -n "${SOAK_IS_ISOLATED:-}" ] || skip "it cannot be the first process."

# shellcheck source=tests/e2e/online.sh
. "$(dirname "${BASH_SOURCE[0]}")/online.sh"

# This also hides the sockets of the machine's own name services.
mount -t tmpfs tmpfs /run
ip link set lo up

# on HOST COMMAND...
on() {
    nsenter --net="/run/netns/$1" "${@:2}"
}

# start_on HOST COMMAND...: in the background, with its own id in $!.
start_on() {
    nsenter --net="/run/netns/$1" "${@:2}" <&0 &
}

# add_network NAME: a switch. A host's device on it has the same name.
add_network() {
    ip link add "$1" type bridge mcast_snooping 0
    ip link set "$1" up
}

is_up() {
    on "$1" ip link show "$2" | grep 'state UP' &&
        bridge link show dev "$1-$2" | grep 'state forwarding'
}

# add_host NAME NETWORK ADDRESS/BITS [GATEWAY]: a second call puts it on a second network. The two
# names have at most 14 letters between them.
add_host() {
    [ -e "/run/netns/$1" ] || ip netns add "$1"
    ip link add "$1-$2" master "$2" up type veth peer "$2" netns "$1"
    on "$1" ip link set lo up
    on "$1" ip address add "$3" broadcast + dev "$2"
    on "$1" ip link set "$2" up
    [ $# -lt 4 ] || on "$1" ip route add default via "$4"
    eventually is_up "$1" "$2"
}

# start_router HOST INSIDE_NETWORK OUTSIDE_NETWORK [SETTING...]: makes a host that is on both a home
# router, with miniupnpd. Its id is in $!.
start_router() {
    { command -v miniupnpd && command -v nft; } >/dev/null || skip "it needs miniupnpd and nft."
    on "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
    on "$1" nft -f - <<END
flush ruleset
table inet filter {
    chain miniupnpd {
    }
    chain prerouting_miniupnpd {
    }
    chain postrouting_miniupnpd {
    }
    chain prerouting {
        type nat hook prerouting priority -100; jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname $3 masquerade
    }
}
END
    printf '%s\n' "listening_ip=$2" "ext_ifname=$3" enable_upnp=yes secure_mode=yes http_port=5000 \
        uuid=00000000-0000-4000-8000-000000000001 upnp_{,nat_}table_name=filter \
        upnp_forward_chain=miniupnpd upnp_nat_chain=prerouting_miniupnpd \
        upnp_nat_postrouting_chain=postrouting_miniupnpd "${@:4}" >"$1.conf"
    rm -f "$1.log"
    start_on "$1" miniupnpd -d -f "$PWD/$1.conf" -P "$PWD/$1.pid" >"$1.log" 2>&1
    shows "$1.log" 'HTTP listening'
}

# stop ID
stop() {
    kill "$1"
    wait "$1" || true
}
