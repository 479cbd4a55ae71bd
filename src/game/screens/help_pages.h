/* The pages of how-to-play that are pictures rather than moving scenes. Each fills PAGE_BODY. */
#ifndef SOAK_SCREENS_HELP_PAGES_H
#define SOAK_SCREENS_HELP_PAGES_H

#include "game/screen.h"

void help_draw_items(App *app);
void help_draw_modes(App *app);
void help_draw_controls(App *app);

#endif
