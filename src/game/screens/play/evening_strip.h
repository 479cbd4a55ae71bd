/* Under a match's results: what each person has won this evening, and the news of their record. */
#ifndef SOAK_PLAY_EVENING_STRIP_H
#define SOAK_PLAY_EVENING_STRIP_H

#include "game/app/screen.h"
#include "game/gfx/geometry.h"
#include "game/history/evening.h"
#include "game/history/records.h"

typedef struct {
    int count;
    EveningLine lines[MAX_SEATS];
    RecordNews news[MAX_SEATS]; /* by seat */
} EveningStrip;

void evening_strip_draw(App *app, const EveningStrip *strip, const Lineup *lineup, Rect area);

#endif
