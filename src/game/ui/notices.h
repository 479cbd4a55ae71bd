/* Short messages that go away by themselves. Each stands as high in the window as it can without
 * covering a button or a board in play: see keep_clear.h. */
#ifndef SOAK_UI_NOTICES_H
#define SOAK_UI_NOTICES_H

#include "game/gfx/gfx.h"
#include "game/text/lang.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    Phrase phrase;
    int age, lifetime; /* in ticks */
    bool is_waiting;   /* for a newer one to leave it room */
    Rect box;          /* where it was last drawn */
} Notice;

/* All zeros is none. */
typedef struct {
    Notice list[MAX_NOTICES]; /* the oldest first */
    int count;
    Rect spared; /* in this frame, covered only by a notice that has no other room */
} Notices;

/* A text that is already on show only stays longer. */
void notices_add(Notices *notices, const char *text);
/* Fades out those that have had time to be seen, as when the screen changes. */
void notices_dismiss_old(Notices *notices);
void notices_tick(Notices *notices);
/* Call last, when the frame has said what must be kept clear. */
void notices_draw(Notices *notices, Gfx *gfx);

#endif
