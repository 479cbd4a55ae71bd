/* The coach's screen: it goes back to the last chance before a catch, draws the way out, plays it
 * slowly, and lets a person try it. It works on a copy, so the match or replay below is untouched.
 */
#ifndef SOAK_COACH_COACH_SCREEN_H
#define SOAK_COACH_COACH_SCREEN_H

#include "game/app/app.h"

/* Nothing opens unless one of the seats was caught. */
void coach_screen_open(App *app, const CoachCall *call);

#endif
