/* A choice of map as a small picture with its name. A choice that gives a different map each round
 * shows one after another. */
#ifndef SOAK_SHARED_MAP_PREVIEW_H
#define SOAK_SHARED_MAP_PREVIEW_H

#include "game/app/app.h"

/* All zeros but for `choice`, to start. */
typedef struct {
    MapChoice choice;
    MapEntry shown;
    long shown_beat;
} MapPreview;

/* The map on show at this moment. */
const MapEntry *map_preview_entry(MapPreview *preview, const App *app);
void map_preview_draw(MapPreview *preview, const App *app, Rect area);
const char *map_preview_title(const MapPreview *preview, const App *app);
/* The most players that it has room for: 0 if it cannot be played at all. */
int map_preview_seats(const MapPreview *preview);

/* The choices that the lobby offers, by their names for catalog_choose: the shipped maps, random,
 * generated, and then the player's own. */
int map_option_count(const Catalog *maps);
const char *map_option_name(const Catalog *maps, int index);
/* 0 for a name that is not among them. */
int map_option_find(const Catalog *maps, const char *name);
MapPreview map_option_preview(const Catalog *maps, int index);

#endif
