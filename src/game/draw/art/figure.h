/* A whole character: limbs, a shirt in the team's colour, a head, and perhaps a mount. */
#ifndef SOAK_ART_FIGURE_H
#define SOAK_ART_FIGURE_H

#include "core/sim/world.h"
#include "game/gfx/gfx.h"

typedef enum { MOOD_PLAIN, MOOD_BLINK, MOOD_HAPPY, MOOD_SAD } Mood;

/* All zeros is the frog of team 0, standing and facing the viewer. */
typedef struct {
    Character character;
    int team;
    int hat; /* 0 for none: see figure_of_seat */
    Direction facing;
    Mood mood; /* shows from the front; a plain one blinks now and then */
    ItemKind mount;
    bool is_walking;
    bool is_dancing;
    float seconds;     /* any running clock: it drives the walk, the blink and the dance */
    SpriteStyle style; /* for the whole figure; its pivot is the feet */
} Figure;

/* A seat's character, team and hat. The first seat to play a character goes bareheaded, and each
 * one after it has a hat of its own, so that no two look alike. */
Figure figure_of_seat(const Roster *roster, int seat);

/* `feet` is the middle of the ground under it. It is `width` wide and 1.2 times that tall. */
void figure_draw(Gfx *gfx, const Figure *figure, Vec2 feet, float width);
/* The sprite of a head from the front. */
void figure_head_name(char name[SPRITE_NAME_SIZE], Character character, Mood mood);
/* The sprite that goes over a head, in the same box; NULL for no hat. */
const char *figure_hat_name(int hat);
/* A shadow with a ring of the team's colour, to go under a figure of that width. */
void figure_draw_ring(Gfx *gfx, int team, Vec2 feet, float width);

#endif
