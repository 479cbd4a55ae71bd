#!/usr/bin/env bash
# A real miniupnpd opens a port, a friend outside comes in through it, and it is closed again.
# shellcheck source=tests/e2e/namespaces.sh
. "$(dirname "$0")/namespaces.sh"

add_network home
add_network world
add_host box home 192.168.7.1/24
add_host box world 11.0.0.1/24
add_host ann home 192.168.7.2/24 192.168.7.1
add_host bob home 192.168.7.3/24 192.168.7.1
add_host friend world 11.0.0.2/24

asks() {
    on "$1" "$probe" "${2:-0.0.0.0}" router 27971
}

mappings() {
    on box nft list chain inet filter prerouting_miniupnpd | grep -o '192\.168\.7\.[0-9]*' | xargs
}

echo "With no router, it says so"
prints 'no_router: *27971*' asks ann

echo "Bound to loopback, it does not ask"
start_router box home world
router=$!
prints 'no_router: *' asks ann 127.0.0.1
! grep -q M-SEARCH box.log || fail "the router was searched for"

echo "A friend comes in through the open port, which is leased"
start_on ann "$server" >server.log
shows server.log Listening
mkfifo renewals
on ann "$probe" 0.0.0.0 router 27971 <renewals >ann.log &
opener=$!
exec 3>renewals
shows ann.log 11.0.0.1
prints 11.0.0.1 cat ann.log
shows box.log 'leaseduration=1200'
start_on friend "$probe" 0.0.0.0 create 11.0.0.1/DOOR Friend >friend.log 3>&-
shows server.log '11.0.0.2 "Friend" arrived'

echo "Another machine gets the next port, and leaves the first alone"
prints 11.0.0.1:27972 asks bob
prints 192.168.7.2 mappings

echo "Renewing opens it again on a router that has been restarted"
stop $router
echo >&3
shows ann.log no_router
start_router box home world 3>&-
router=$!
echo >&3
shows ann.log renewed
prints 192.168.7.2 mappings

echo "Closing closes it"
exec 3>&-
wait $opener
prints '' mappings

echo "A router that will not"
stop $router
start_router box home world 'deny 0-65535 0.0.0.0/0 0-65535'
prints 'router_refused: *27971*' asks ann
stop $!

for outside in 10.9.0.5 100.64.3.5; do
    echo "A router whose own address is $outside"
    on box ip address flush dev world
    on box ip address add $outside/24 dev world
    start_router box home world
    prints 'shared_address: *' asks ann
    prints '' mappings
    stop $!
done
