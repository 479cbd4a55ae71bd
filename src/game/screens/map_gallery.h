/* Every map on pages of previews. Picking one makes it the lobby's. */
#ifndef SOAK_SCREENS_MAP_GALLERY_H
#define SOAK_SCREENS_MAP_GALLERY_H

#include "game/screen.h"

void map_gallery_open(App *app);
/* Sets and remembers the lobby's map: an option of map_preview.h. */
void map_gallery_choose(App *app, int option);

#endif
