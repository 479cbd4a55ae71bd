/* IPv4 addresses, with the first number in the top byte: as text, what kind each is, and which is
 * this machine's. */
#ifndef SOAK_REACH_ADDRESS_H
#define SOAK_REACH_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

#define IP_ANY 0U
#define IP_LOOPBACK 0x7f000001U

typedef struct {
    char text[sizeof "255.255.255.255"];
} IpText;

/* Exactly four decimal numbers, with dots between. */
bool ip_parse(const char *text, uint32_t *ip);
IpText ip_text(uint32_t ip);

bool ip_is_loopback(uint32_t ip);
/* 10/8, 172.16/12, 192.168/16, and the 169.254/16 of a network with no router. */
bool ip_is_private(uint32_t ip);
/* 100.64/10, behind which a provider puts many homes. */
bool ip_is_shared(uint32_t ip);
/* None of those, and not reserved: the internet can reach it. */
bool ip_is_public(uint32_t ip);

/* What others on its network reach a host by: `bind_ip`, unless that is IP_ANY. IP_LOOPBACK if it
 * is on no network. It sends nothing, and does not block. */
uint32_t ip_of_this_machine(uint32_t bind_ip);

#endif
