/* Short messages that drop in at the top of the window and go away by themselves. */
#ifndef SOAK_UI_NOTICES_H
#define SOAK_UI_NOTICES_H

#include "game/gfx/gfx.h"
#include "game/text/lang.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    Phrase phrase;
    int age, lifetime; /* in ticks */
} Notice;

/* All zeros is none. */
typedef struct {
    Notice list[MAX_NOTICES]; /* the oldest first */
    int count;
} Notices;

/* A text that is already on show only stays longer. */
void notices_add(Notices *notices, const char *text);
/* Fades out those that have had time to be seen, as when the screen changes. */
void notices_dismiss_old(Notices *notices);
void notices_tick(Notices *notices);
void notices_draw(const Notices *notices, Gfx *gfx);

#endif
