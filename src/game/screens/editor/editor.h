/* The map editor's screen. */
#ifndef SOAK_EDITOR_EDITOR_H
#define SOAK_EDITOR_EDITOR_H

#include "core/base/error.h"
#include "game/app/screen.h"

void editor_open_blank(App *app);
/* If the file cannot be read, nothing opens. */
bool editor_open(App *app, const char *path, Error *error);
/* The same, but a failure is told to the player. */
void editor_open_or_explain(App *app, const char *path);
/* Asks about any unsaved map that a sudden end left behind. */
void editor_offer_drafts(App *app);

#endif
