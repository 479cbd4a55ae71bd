/* Brings the game up from its command line to its first screen, and takes it down again. */
#ifndef SOAK_MAIN_LAUNCH_H
#define SOAK_MAIN_LAUNCH_H

#include "game/app/app.h"

/* Returns NULL, having said why, and sets `status`. */
App *launch(const Options *options, ExitStatus *status);
/* Closes every screen without a question, saves all that they held and frees the app. */
void launch_end(App *app);

#endif
