/* How players give way, so that all can be seen: those on one cell stand a little apart, and a
 * badge comes down from over the head wherever it would hide something or has no room. */
#include <math.h>

#include "game/draw/scene/scene_frame.h"

/* In cells. */
#define HUDDLE_REACH 0.55f
#define ROW_PITCH 0.52f
#define LEAST_HEADROOM 1.05f

#define EASE_PER_TICK 0.3f

/* By how many stand together. */
static const struct {
    int columns;
    float pitch, size;
} HUDDLES[MAX_SEATS + 1] = {
    [1] = {1, 0, 1},         [2] = {2, 0.66f, 0.84f}, [3] = {3, 0.52f, 0.7f},
    [4] = {2, 0.66f, 0.66f}, [5] = {3, 0.5f, 0.58f},  [6] = {3, 0.5f, 0.58f},
    [7] = {4, 0.44f, 0.52f}, [8] = {4, 0.44f, 0.52f},
};

static Vec2 place_of(const World *world, int seat)
{
    return units_to_cells(world->players[seat].x, world->players[seat].y);
}

/* Making way for someone in a bush would give them away. */
static bool is_in_the_open(const World *world, int seat)
{
    const Player *player = &world->players[seat];
    return player->state != PLAYER_OUT && !player_is_under_cover(world, player);
}

/* Those of `loose` who stand with the first of them, from left to right. Returns how many. */
static int gather(const World *world, SeatMask loose, int seats[MAX_SEATS])
{
    Vec2 first = place_of(world, bits_lowest(loose));
    int count = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        Vec2 place = place_of(world, seat);
        if (!seat_in(loose, seat) ||
            fmaxf(fabsf(place.x - first.x), fabsf(place.y - first.y)) > HUDDLE_REACH) {
            continue;
        }
        int at = count++;
        for (; at > 0 && place_of(world, seats[at - 1]).x > place.x; at--) {
            seats[at] = seats[at - 1];
        }
        seats[at] = seat;
    }
    return count;
}

static void spread(const World *world, const int seats[], int count, Poise wanted[MAX_SEATS])
{
    Vec2 middle = {0, 0};
    for (int i = 0; i < count; i++) {
        middle.x += place_of(world, seats[i]).x / (float)count;
        middle.y += place_of(world, seats[i]).y / (float)count;
    }
    int columns = HUDDLES[count].columns;
    for (int i = 0; i < count; i++) {
        Vec2 own = place_of(world, seats[i]);
        bool is_in_front = i >= columns;
        float across =
            (float)(i % columns) - (float)((is_in_front ? count - columns : columns) - 1) / 2;
        float down = middle.y + (is_in_front ? 0.3f : -0.7f) * ROW_PITCH - own.y;
        wanted[seats[i]] = (Poise){
            .shift = {middle.x + across * HUDDLES[count].pitch - own.x, count > columns ? down : 0},
            .shrink = 1 - HUDDLES[count].size,
            .tuck = is_in_front};
    }
}

static bool badge_has_room(const World *world, int seat)
{
    Vec2 own = place_of(world, seat);
    Rect badge = {own.x - 0.3f, own.y - 1.9f, 0.6f, 1.1f};
    bool has_room = own.y > LEAST_HEADROOM;
    for (int i = 0; i < world->balloon_count && has_room; i++) {
        const Balloon *balloon = &world->balloons[i];
        has_room = balloon_is_under_cover(world, balloon) ||
                   !rects_overlap(badge, rect_around(cell_middle(balloon->cell), 0.9f, 0.9f));
    }
    for (int other = 0; other < world->seat_count && has_room; other++) {
        Vec2 theirs = place_of(world, other);
        has_room = !is_in_the_open(world, other) || own.y - theirs.y <= HUDDLE_REACH ||
                   !rects_overlap(badge, (Rect){theirs.x - 0.3f, theirs.y - 0.6f, 0.6f, 0.5f});
    }
    const Player *player = &world->players[seat];
    return has_room && !world_is_wet(world, cell_under(player->x, player->y - CELL_UNITS));
}

static Poise poise_between(Poise from, Poise to, float t)
{
    return (Poise){{mixf(from.shift.x, to.shift.x, t), mixf(from.shift.y, to.shift.y, t)},
                   mixf(from.shrink, to.shrink, t),
                   mixf(from.tuck, to.tuck, t)};
}

/* A stretch that never quite ends would keep the figure blurred. */
static bool is_all_but(Poise a, Poise b)
{
    return fabsf(a.shift.x - b.shift.x) + fabsf(a.shift.y - b.shift.y) +
               fabsf(a.shrink - b.shrink) + fabsf(a.tuck - b.tuck) <
           0.01f;
}

void scene_give_way(Scene *scene, bool at_once)
{
    const World *world = &scene->world;
    Poise wanted[MAX_SEATS] = {{{0, 0}, 0, 0}};
    SeatMask loose = 0;
    for (int seat = 0; seat < world->seat_count; seat++) {
        loose |= is_in_the_open(world, seat) ? seat_bit(seat) : 0;
    }
    while (loose != 0) {
        int seats[MAX_SEATS];
        int count = gather(world, loose, seats);
        spread(world, seats, count, wanted);
        for (int i = 0; i < count; i++) {
            loose ^= seat_bit(seats[i]);
        }
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        Poise *poise = &scene->poises[seat];
        wanted[seat].tuck = badge_has_room(world, seat) ? wanted[seat].tuck : 1;
        scene->poises_before[seat] = at_once ? wanted[seat] : *poise;
        *poise = at_once || is_all_but(*poise, wanted[seat])
                     ? wanted[seat]
                     : poise_between(*poise, wanted[seat], EASE_PER_TICK);
    }
}

Poise frame_poise(const SceneFrame *frame, int seat)
{
    return poise_between(frame->scene->poises_before[seat], frame->scene->poises[seat],
                         frame->look.fraction);
}
