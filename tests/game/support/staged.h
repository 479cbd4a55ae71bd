/* A position drawn in a test, with the whole screen of a match round it, on a canvas in memory. */
#ifndef SOAK_SUPPORT_STAGED_H
#define SOAK_SUPPORT_STAGED_H

#include "game/draw/hud/hud_parts.h"
#include "game/support/memory_canvas.h"
#include "support/scenario.h"

typedef struct {
    Scenario scenario;
    Map map;
    Lineup lineup; /* all bots, and each a different character */
    Scoreboard scoreboard;
    Scene *scene;
    Lang *lang;
    MatchHud hud;
    MemoryCanvas canvas; /* 640x360 */
    Board board;         /* where it was last drawn */
    SDL_Surface *kept;   /* see staged_keep */
} Staged;

/* `rows` and `teams` are as for scenario_start. */
Staged *staged_open(const char *rows, const char *teams, const char *language);
void staged_close(Staged *staged);

void staged_put(Staged *staged, int seat, int x, int y);
/* Starts the picture afresh from the scenario's world. */
void staged_cut(Staged *staged);
void staged_run(Staged *staged, int ticks);

/* Fails the test if a word or a sprite is missing, or a text overflows. */
void staged_draw(Staged *staged);
/* Draws, and keeps that picture to compare others with. */
void staged_keep(Staged *staged);
/* How many pixels of that part of the canvas are not as in the kept picture. */
int staged_changes(const Staged *staged, Rect area);
/* A cell of the board, on the canvas. */
Rect staged_cell(const Staged *staged, int x, int y);
/* If the environment has SOAK_SHOTS, saves the last picture in that folder. */
void staged_save(const Staged *staged, const char *name);

#endif
