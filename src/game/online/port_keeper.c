#include "game/online/port_keeper.h"

#include "net/link/platform.h"
#include "net/reach/router.h"

#include <SDL.h>
#include <stdlib.h>

struct PortKeeper {
    uint32_t bind_ip;
    Thread *thread;
    SDL_sem *wake;
    SDL_SpinLock lock; /* over the rest */
    int wanted_port;
    int wishes; /* counts the calls of port_keeper_want, so that a stale answer is dropped */
    bool must_stop;
    PortReport report;
};

static void publish(PortKeeper *keeper, int wish, const Router *router, const Error *failure)
{
    SDL_AtomicLock(&keeper->lock);
    if (wish == keeper->wishes) {
        keeper->report = failure ? (PortReport){PORT_FAILED, .why_failed = *failure}
                                 : (PortReport){.status = PORT_OPEN,
                                                .outside_ip = router_outside_ip(router),
                                                .outside_port = router_outside_port(router)};
    }
    SDL_AtomicUnlock(&keeper->lock);
}

static void keep(void *context)
{
    PortKeeper *keeper = context;
    Router *router = NULL;
    for (int granted = 0;;) {
        bool is_due = SDL_SemWaitTimeout(keeper->wake, ROUTER_RENEW_SECONDS * 1000) != 0;
        SDL_AtomicLock(&keeper->lock);
        int wish = keeper->wishes;
        int port = keeper->wanted_port;
        bool must_stop = keeper->must_stop;
        SDL_AtomicUnlock(&keeper->lock);
        Error error;
        if (must_stop) {
            break;
        }
        if (wish != granted) {
            granted = wish;
            router_close(router);
            router = port != 0 ? router_open(keeper->bind_ip, port, &error) : NULL;
            if (port != 0) {
                publish(keeper, wish, router, router ? NULL : &error);
            }
        } else if (router && is_due) {
            publish(keeper, wish, router, router_renew(router, &error) ? NULL : &error);
        }
    }
    router_close(router);
}

PortKeeper *port_keeper_start(uint32_t bind_ip)
{
    PortKeeper *keeper = calloc(1, sizeof *keeper);
    if (!keeper) {
        return NULL;
    }
    keeper->bind_ip = bind_ip;
    keeper->wake = SDL_CreateSemaphore(0);
    keeper->thread = keeper->wake ? platform_start_thread(keep, keeper) : NULL;
    if (!keeper->thread) {
        SDL_DestroySemaphore(keeper->wake);
        free(keeper);
        return NULL;
    }
    return keeper;
}

void port_keeper_stop(PortKeeper *keeper)
{
    if (!keeper) {
        return;
    }
    SDL_AtomicLock(&keeper->lock);
    keeper->must_stop = true;
    SDL_AtomicUnlock(&keeper->lock);
    SDL_SemPost(keeper->wake);
    platform_join_thread(keeper->thread);
    SDL_DestroySemaphore(keeper->wake);
    free(keeper);
}

void port_keeper_want(PortKeeper *keeper, int port)
{
    SDL_AtomicLock(&keeper->lock);
    keeper->wanted_port = port;
    keeper->wishes++;
    keeper->report.status = port != 0 ? PORT_ASKING : PORT_CLOSED;
    SDL_AtomicUnlock(&keeper->lock);
    SDL_SemPost(keeper->wake);
}

PortReport port_keeper_report(PortKeeper *keeper)
{
    SDL_AtomicLock(&keeper->lock);
    PortReport report = keeper->report;
    SDL_AtomicUnlock(&keeper->lock);
    return report;
}
