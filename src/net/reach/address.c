#include "net/reach/address.h"

#include "net/link/platform.h"

#include <stdio.h>
#include <string.h>

bool ip_parse(const char *text, uint32_t *ip)
{
    uint32_t whole = 0;
    for (int i = 0; i < 4; i++) {
        size_t digits = strspn(text, "0123456789");
        if (digits < 1 || digits > 3 || text[digits] != (i < 3 ? '.' : '\0')) {
            return false;
        }
        uint32_t number = 0;
        for (size_t k = 0; k < digits; k++) {
            number = number * 10 + (uint32_t)(text[k] - '0');
        }
        if (number > UINT8_MAX) {
            return false;
        }
        whole = whole << 8 | number;
        text += digits + 1;
    }
    *ip = whole;
    return true;
}

IpText ip_text(uint32_t ip)
{
    IpText out;
    (void)snprintf(out.text, sizeof out.text, "%d.%d.%d.%d", (uint8_t)(ip >> 24),
                   (uint8_t)(ip >> 16), (uint8_t)(ip >> 8), (uint8_t)ip);
    return out;
}

static bool is_in(uint32_t ip, uint32_t first, uint32_t second, int bits)
{
    return (ip ^ (first << 24 | second << 16)) >> (32 - bits) == 0;
}

bool ip_is_loopback(uint32_t ip)
{
    return is_in(ip, 127, 0, 8);
}

bool ip_is_private(uint32_t ip)
{
    return is_in(ip, 10, 0, 8) || is_in(ip, 172, 16, 12) || is_in(ip, 192, 168, 16) ||
           is_in(ip, 169, 254, 16);
}

bool ip_is_shared(uint32_t ip)
{
    return is_in(ip, 100, 64, 10);
}

bool ip_is_public(uint32_t ip)
{
    /* 192.0.0/24 is what a router has when its provider carries IPv4 over IPv6. */
    bool is_reserved = is_in(ip, 0, 0, 8) || is_in(ip, 192, 0, 24) || is_in(ip, 224, 0, 3);
    return !is_reserved && !ip_is_loopback(ip) && !ip_is_private(ip) && !ip_is_shared(ip);
}

uint32_t ip_of_this_machine(uint32_t bind_ip)
{
    if (bind_ip != IP_ANY) {
        return bind_ip;
    }
    Network networks[MOST_NETWORKS];
    int count = platform_networks(networks);
    uint32_t outward = platform_outward_ip();
    /* The way out may be a VPN's tunnel, which is not among the networks. */
    for (int i = 0; i < count; i++) {
        if (networks[i].ip == outward) {
            return outward;
        }
    }
    if (count > 0) {
        return networks[0].ip;
    }
    return outward != IP_ANY ? outward : IP_LOOPBACK;
}
