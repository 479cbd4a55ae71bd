/* The inside of a scene, and one frame of it being drawn, for the files of this folder. */
#ifndef SOAK_DRAW_SHOT_H
#define SOAK_DRAW_SHOT_H

#include "game/draw/effects.h"
#include "game/draw/scene.h"

/* An event that something is still reacting to, and when it came by the scene's clock. */
typedef struct {
    Event event;
    int at;
} Happening;

struct Scene {
    Map map;
    World world, before;
    int clock;       /* in ticks; it runs while the world stands still too */
    int since_end;   /* ticks since the round ended */
    int play_began;  /* the clock at the first tick after a countdown */
    bool has_waited; /* the world stood still in the last tick */
    Effects effects;
    Happening tile_moments[CELL_COUNT];
    Happening item_moments[CELL_COUNT];
    Happening seat_moments[MAX_SEATS];
    Happening news;            /* the tide, or overtime */
    int soaked_at[CELL_COUNT]; /* the clock when a burst's front reaches the cell */
    uint8_t flow[CELL_COUNT];  /* Direction in which the water came */
    uint8_t facing[MAX_SEATS]; /* Direction, as it is drawn */
    float cover[MAX_SEATS];    /* 0 in the open, 1 deep in a bush */
    float shake;               /* in cells */
};

typedef struct {
    Gfx *gfx;
    const Scene *scene;
    const World *world;
    Board board;
    SceneLook look;
    float clock;   /* the scene's, between ticks */
    float seconds; /* the same */
    float tick;    /* the world's, between ticks; it runs on after the end so that water drains */
} Shot;

/* Visits every cell of a World or a Board, row by row. */
#define FOR_EACH_BOARD_CELL(cell, world)                                                           \
    for (Cell cell = cell_at(0, 0); cell_y(cell) < (world)->height;                                \
         (cell) = cell_x(cell) + 1 < (world)->width ? (cell) + 1 : cell_at(0, cell_y(cell) + 1))

/* Whether this viewer may see what the seat does inside a bush. */
static inline bool shot_reveals(const Shot *shot, int seat)
{
    return shot->look.see_hidden || seat_in(shot->look.revealed, seat);
}

Shot shot_of(Gfx *gfx, const Scene *scene, Rect area, SceneLook look);

/* Ticks since the moment if it is of that type; otherwise more than any animation lasts. */
float shot_since(const Shot *shot, const Happening *moment, EventType type);
/* 1 as the moment comes, ringing down to 0 over `ticks`. */
float shot_wobble(float since, float ticks);

/* Between their places at the last two ticks, in cells. What has jumped is not drawn sliding. */
Vec2 scene_player_place(const Scene *scene, int seat, float fraction);
Vec2 scene_balloon_place(const Scene *scene, const Balloon *balloon, float fraction);

void shot_draw_water(const Shot *shot);
void shot_draw_sea(const Shot *shot);
void shot_draw_tide_warnings(const Shot *shot, int row);

void shot_draw_item(const Shot *shot, Cell cell);
bool shot_item_is_flying(const Shot *shot, Cell cell);
void shot_draw_balloon(const Shot *shot, const Balloon *balloon);
void shot_draw_gull(const Shot *shot);

void shot_draw_player(const Shot *shot, int seat);
/* The badge, crown and curse over a player's head, which nothing may hide. */
void shot_draw_marker(const Shot *shot, int seat);

#endif
