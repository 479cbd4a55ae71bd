/* What the coach draws over the board: whom it is about, where the water comes, and the way out. */
#ifndef SOAK_COACH_COACH_MARKS_H
#define SOAK_COACH_COACH_MARKS_H

#include "game/screens/coach/coach_state.h"

/* `fraction` is the one with which the board was drawn. */
void coach_draw_marks(const CoachScreen *coach, App *app, const Board *board, float fraction);

#endif
