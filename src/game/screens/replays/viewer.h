/* The screen that plays a replay, with its timeline and buttons. */
#ifndef SOAK_REPLAYS_VIEWER_H
#define SOAK_REPLAYS_VIEWER_H

#include "game/playback/playback.h"
#include "game/screens/replays/viewer_minds.h"

/* If the file cannot be played through in sync, nothing opens. */
ReplayStatus viewer_open(App *app, const char *path, Error *error);
/* The same, but a failure is told to the player. */
ReplayStatus viewer_open_or_explain(App *app, const char *path);
/* What a viewer's screen is showing. */
const Playback *viewer_playback(const Screen *screen);
const ViewerMinds *viewer_minds(const Screen *screen);

#endif
