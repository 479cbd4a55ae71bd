#!/usr/bin/env bash
# Games are found by broadcast, by those who should find them and nobody else; and names are looked up.
# shellcheck source=tests/e2e/namespaces.sh
. "$(dirname "$0")/namespaces.sh"

add_network home
add_network attic
add_host ann attic 10.1.0.2/16
add_host ann home 192.168.7.2/24 192.168.7.1
add_host bob home 192.168.7.3/24
add_host cat attic 10.1.0.3/16

# list HOST BIND PORT CODE
list() {
    start_on "$1" "$probe" "$2" beacon "$3" "$4" >"$4.log"
    shows "$4.log" listed
}

found_by() {
    on "$1" "$probe" "${2:-0.0.0.0}" find | sort | xargs
}

echo "A host's address is the one on its way out"
prints 192.168.7.2 on ann "$probe" 0.0.0.0 here
prints 192.168.7.3 on bob "$probe" 0.0.0.0 here
prints 10.1.0.2 on ann "$probe" 10.1.0.2 here
prints 127.0.0.1 "$probe" 0.0.0.0 here

echo "Several games on one machine are found, each only where it can be reached"
prints '' found_by bob
list ann 0.0.0.0 27971 EVERY
list ann 192.168.7.2 4000 HOME
list ann 127.0.0.1 4001 ALONE
prints '192.168.7.2/EVERY 192.168.7.2:4000/HOME' found_by bob
prints '10.1.0.2/EVERY' found_by cat

echo "A machine on two networks looks on both, and lists its own game once"
list cat 0.0.0.0 27971 ATTIC
list bob 0.0.0.0 27971 NEXT
prints '10.1.0.2/EVERY 10.1.0.3/ATTIC 127.0.0.1:4001/ALONE 192.168.7.2:4000/HOME 192.168.7.3/NEXT' \
    found_by ann

echo "Bound to loopback, a finder asks nobody else"
prints '127.0.0.1/NEXT' found_by bob 127.0.0.1

echo "A query from the internet gets no answer, and one from home no more than it sent"
add_host eve home 11.0.0.9/24
on eve ip route add default dev home
on bob ip route add 11.0.0.0/24 dev home
answer_size='
import socket
asker = socket.socket(type=socket.SOCK_DGRAM)
asker.settimeout(2)
asker.sendto(b"SOAK?".ljust(128, b"\0"), ("192.168.7.3", 27991))
print(0 < len(asker.recv(999)) <= 128)'
prints True on ann python3 -c "$answer_size"
prints '*timed out' on eve python3 -c "$answer_size"

echo "Names"
echo '192.168.7.2 ann.test' >hosts
mount --bind hosts /etc/hosts
prints 192.168.7.2 "$probe" 0.0.0.0 look-up Ann.Test:4000/HOME
prints 'unknown_host: *nobody.test*' "$probe" 0.0.0.0 look-up nobody.test
