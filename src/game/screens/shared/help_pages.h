/* The pages of how-to-play that are pictures rather than moving scenes. Each fills PAGE_BODY. */
#ifndef SOAK_SHARED_HELP_PAGES_H
#define SOAK_SHARED_HELP_PAGES_H

#include "game/app/screen.h"

void help_draw_items(App *app);
void help_draw_modes(App *app);
/* Only the right half. */
void help_draw_tiebreak(App *app);
void help_draw_controls(App *app);

#endif
