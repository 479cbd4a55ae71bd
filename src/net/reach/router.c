#include "net/reach/router.h"

#include "net/link/sockets.h"
#include "net/reach/address.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdlib.h>
#include <string.h>

#define LABEL "Soakabout"

enum { SEARCH_MS = 2000, SEARCH_HOPS = 2, PORTS_TRIED = 8, UPNP_CONFLICT = 718 };

/* miniupnpc's own sizes for what it reads. */
enum { IP_SIZE = 40, PORT_SIZE = 6, LABEL_SIZE = 80, FLAG_SIZE = 4, LEASE_SIZE = 16 };

struct Router {
    struct UPNPUrls urls;
    struct IGDdatas data;
    char inside_ip[IP_SIZE];
    int inside_port, outside_port;
    uint32_t outside_ip;
};

typedef enum {
    HOLDER_NOBODY,
    HOLDER_US,
    HOLDER_OUR_OWNER, /* it leads here, but was made by hand: use it, and leave it be */
    HOLDER_ANOTHER,
} Holder;

typedef enum { CLAIM_MADE, CLAIM_TAKEN, CLAIM_REFUSED } Claim;

static bool find_gateway(Router *router, uint32_t bind_ip)
{
    IpText from = ip_text(bind_ip);
    int ignored = 0;
    struct UPNPDev *devices = upnpDiscover(SEARCH_MS, bind_ip == IP_ANY ? NULL : from.text, "",
                                           UPNP_LOCAL_PORT_ANY, 0, SEARCH_HOPS, &ignored);
    /* Results up to the last are gateways, connected or not; beyond it are other devices. */
#if MINIUPNPC_API_VERSION >= 18
    const int last_gateway = 3;
    char outside[IP_SIZE];
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->data, router->inside_ip, IP_SIZE,
                                 outside, IP_SIZE);
#else
    const int last_gateway = 2;
    int found = UPNP_GetValidIGD(devices, &router->urls, &router->data, router->inside_ip, IP_SIZE);
#endif
    freeUPNPDevlist(devices);
    if (bind_ip != IP_ANY) {
        memcpy(router->inside_ip, from.text, sizeof from.text);
    }
    return found >= 1 && found <= last_gateway;
}

/* Some routers that are behind another give no address at all, which is told as 0.0.0.0. */
static bool learn_outside_ip(Router *router, Error *error)
{
    char text[IP_SIZE] = "";
    uint32_t ip = IP_ANY;
    int result =
        UPNP_GetExternalIPAddress(router->urls.controlURL, router->data.first.servicetype, text);
    if (result == UPNPCOMMAND_HTTP_ERROR) {
        return error_set(error, ERROR_NO_ROUTER, ERROR_NUMBER(router->inside_port));
    }
    if (!ip_parse(text, &ip) || !ip_is_public(ip)) {
        return error_set(error, ERROR_SHARED_ADDRESS, ip_text(ip).text);
    }
    router->outside_ip = ip;
    return true;
}

static Holder holder_of(const Router *router, int outside_port)
{
    char ip[IP_SIZE] = "";
    char port[PORT_SIZE] = "";
    char label[LABEL_SIZE] = "";
    char is_enabled[FLAG_SIZE] = "";
    char lease[LEASE_SIZE] = "";
    if (UPNP_GetSpecificPortMappingEntry(router->urls.controlURL, router->data.first.servicetype,
                                         ERROR_NUMBER(outside_port), "UDP", NULL, ip, port, label,
                                         is_enabled, lease) != UPNPCOMMAND_SUCCESS) {
        return HOLDER_NOBODY;
    }
    if (strcmp(ip, router->inside_ip) != 0 ||
        strcmp(port, ERROR_NUMBER(router->inside_port)) != 0 || strcmp(is_enabled, "0") == 0) {
        return HOLDER_ANOTHER;
    }
    return strcmp(label, LABEL) == 0 ? HOLDER_US : HOLDER_OUR_OWNER;
}

/* It asks first, since some routers let a new mapping replace another machine's. */
static Claim claim(const Router *router, int outside_port)
{
    Holder holder = holder_of(router, outside_port);
    if (holder == HOLDER_ANOTHER || holder == HOLDER_OUR_OWNER) {
        return holder == HOLDER_ANOTHER ? CLAIM_TAKEN : CLAIM_MADE;
    }
    int result = UPNP_AddPortMapping(router->urls.controlURL, router->data.first.servicetype,
                                     ERROR_NUMBER(outside_port), ERROR_NUMBER(router->inside_port),
                                     router->inside_ip, LABEL, "UDP", NULL,
                                     ERROR_NUMBER(ROUTER_LEASE_SECONDS));
    if (result == UPNPCOMMAND_SUCCESS) {
        return CLAIM_MADE;
    }
    return result == UPNP_CONFLICT ? CLAIM_TAKEN : CLAIM_REFUSED;
}

static bool claim_a_port(Router *router, Error *error)
{
    Claim result = CLAIM_TAKEN;
    int last = int_min(router->inside_port + PORTS_TRIED - 1, UINT16_MAX);
    for (int port = router->inside_port; port <= last && result == CLAIM_TAKEN; port++) {
        result = claim(router, port);
        router->outside_port = port;
    }
    return result == CLAIM_MADE ||
           error_set(error, ERROR_ROUTER_REFUSED, ERROR_NUMBER(router->inside_port));
}

static void release(Router *router)
{
    FreeUPNPUrls(&router->urls);
    free(router);
    enet_deinitialize();
}

Router *router_open(uint32_t bind_ip, int port, Error *error)
{
    Router *router = calloc(1, sizeof *router);
    if (!router) {
        error_set(error, ERROR_NO_MEMORY);
        return NULL;
    }
    if (!sockets_start(error)) {
        free(router);
        return NULL;
    }
    router->inside_port = port;
    if (ip_is_loopback(bind_ip) || !find_gateway(router, bind_ip)) {
        error_set(error, ERROR_NO_ROUTER, ERROR_NUMBER(port));
    } else if (learn_outside_ip(router, error) && claim_a_port(router, error)) {
        return router;
    }
    release(router);
    return NULL;
}

uint32_t router_outside_ip(const Router *router)
{
    return router->outside_ip;
}

int router_outside_port(const Router *router)
{
    return router->outside_port;
}

bool router_renew(Router *router, Error *error)
{
    return learn_outside_ip(router, error) &&
           (claim(router, router->outside_port) == CLAIM_MADE ||
            error_set(error, ERROR_ROUTER_REFUSED, ERROR_NUMBER(router->outside_port)));
}

void router_close(Router *router)
{
    if (!router) {
        return;
    }
    if (holder_of(router, router->outside_port) == HOLDER_US) {
        (void)UPNP_DeletePortMapping(router->urls.controlURL, router->data.first.servicetype,
                                     ERROR_NUMBER(router->outside_port), "UDP", NULL);
    }
    release(router);
}
