/* Lights up every key and button that is held, so that people can find out before a match which
 * combinations their keyboard drops. */
#ifndef SOAK_SHARED_KEY_TEST_H
#define SOAK_SHARED_KEY_TEST_H

#include "game/app/screen.h"

typedef struct {
    Screen screen;
    bool is_down[SDL_NUM_SCANCODES];
    int held, most_held;
    Control pad_controls[PAD_COUNT][SDL_CONTROLLER_BUTTON_MAX + 1]; /* by ControlChange.source */
} KeyTest;

void key_test_open(App *app);
/* One bit for each of the device's controls that is held. All gamepads show as the first. */
unsigned key_test_lit(const KeyTest *test, const App *app, int device);

#endif
