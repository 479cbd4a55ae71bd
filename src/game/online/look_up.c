#include "game/online/look_up.h"

#include <SDL.h>
#include <stdlib.h>

struct LookUp {
    Invitation invitation;
    SDL_atomic_t holders; /* the thread and the caller; the last to let go frees it */
    SDL_atomic_t status;  /* LookUpStatus; set once the rest is */
    uint32_t ip;
    Error error;
};

void look_up_drop(LookUp *look_up)
{
    if (look_up && SDL_AtomicDecRef(&look_up->holders)) {
        free(look_up);
    }
}

static int run(void *context)
{
    LookUp *look_up = context;
    bool is_found = invitation_look_up(&look_up->invitation, &look_up->ip, &look_up->error);
    SDL_MemoryBarrierRelease();
    SDL_AtomicSet(&look_up->status, is_found ? LOOK_UP_FOUND : LOOK_UP_FAILED);
    look_up_drop(look_up);
    return 0;
}

LookUp *look_up_start(const Invitation *invitation)
{
    LookUp *look_up = calloc(1, sizeof *look_up);
    if (!look_up) {
        return NULL;
    }
    look_up->invitation = *invitation;
    SDL_AtomicSet(&look_up->holders, 2);
    SDL_Thread *thread = SDL_CreateThread(run, "look-up", look_up);
    if (!thread) {
        free(look_up);
        return NULL;
    }
    SDL_DetachThread(thread);
    return look_up;
}

LookUpStatus look_up_result(LookUp *look_up, uint32_t *ip, Error *error)
{
    LookUpStatus status = (LookUpStatus)SDL_AtomicGet(&look_up->status);
    if (status == LOOK_UP_FOUND) {
        *ip = look_up->ip;
    } else if (status == LOOK_UP_FAILED) {
        *error = look_up->error;
    }
    return status;
}
