/* The main loop: the only place that reads the clock or waits. */
#ifndef SOAK_MAIN_LOOP_H
#define SOAK_MAIN_LOOP_H

#include "game/app/app.h"

/* Returns when the last screen has closed, a signal asks the game to end, or whoever read its
 * output has gone. */
void loop_run(App *app);
/* Runs to --at-tick at full speed and saves the frame. */
ExitStatus loop_take_screenshot(App *app);

#endif
