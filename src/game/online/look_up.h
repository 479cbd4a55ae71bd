/* Looks a host's name up without holding up the frame. Nothing can hurry a name server, so a
 * look-up that is no longer wanted is left to finish by itself. */
#ifndef SOAK_ONLINE_LOOK_UP_H
#define SOAK_ONLINE_LOOK_UP_H

#include "net/reach/invitation.h"

typedef enum { LOOK_UP_PENDING, LOOK_UP_FOUND, LOOK_UP_FAILED } LookUpStatus;

typedef struct LookUp LookUp;

/* NULL if out of memory. */
LookUp *look_up_start(const Invitation *invitation);
LookUpStatus look_up_result(LookUp *look_up, uint32_t *ip, Error *error);
/* Never waits. Takes NULL too. */
void look_up_drop(LookUp *look_up);

#endif
