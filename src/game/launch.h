/* Brings the game up from its command line to its first screen, and takes it down again. */
#ifndef SOAK_GAME_LAUNCH_H
#define SOAK_GAME_LAUNCH_H

#include "game/app.h"

/* Returns NULL, having said why, and sets `status`. */
App *launch(const Options *options, ExitStatus *status);
/* Closes every screen, saves the settings and frees the app. */
void launch_end(App *app);
/* Opens a map in the editor, and any other file as a replay. */
void launch_dropped_file(App *app, const char *path);

#endif
