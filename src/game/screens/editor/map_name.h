/* A map's name as it is typed, and the name of the file that it is saved in. Whatever is typed,
 * the name reads back from the map's text, and the file lies in the maps folder on every system. */
#ifndef SOAK_EDITOR_MAP_NAME_H
#define SOAK_EDITOR_MAP_NAME_H

#include "core/sim/maps/map.h"

enum { MAP_NAME_MAX_CHARACTERS = 30, MAP_FILE_NAME_SIZE = MAP_NAME_SIZE + 16 };

/* Inserts typed or pasted text at the byte `caret`, less what the map format cannot hold and what
 * does not fit. Returns the caret after it. */
int map_name_insert(char name[MAP_NAME_SIZE], int caret, const char *text);
/* The caret one character back (`direction` is -1) or on (1), within the name. */
int map_name_step(const char *name, int caret, int direction);
/* Removes the character before (-1) or after (1) the caret, and returns the caret. */
int map_name_erase(char name[MAP_NAME_SIZE], int caret, int direction);
void map_name_trim(char name[MAP_NAME_SIZE]);

/* "Back Yard!" is saved in "back-yard.map", and "后院" in "后院.map". */
void map_name_to_file(const char *name, char file[MAP_FILE_NAME_SIZE]);

#endif
