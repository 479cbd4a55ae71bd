/* The order in which a scene is drawn: the ground and what lies on it, then each row from the back
 * to the front, then what is in the air. */
#include <math.h>

#include "core/sim/player.h"
#include "game/draw/shot.h"
#include "game/draw/tiles.h"

enum { BOX_SLIDE_TICKS = 9, RUSTLE_TICKS = 22 };

/* A player or a balloon, and the row that it is drawn with. */
typedef struct {
    float depth;
    int seat;
    const Balloon *balloon; /* NULL for a player */
} Actor;

typedef struct {
    Actor actors[MAX_SEATS + MAX_BALLOONS];
    int count, drawn;
} Cast;

static void enrol(Cast *cast, Actor actor)
{
    int at = cast->count++;
    for (; at > 0 && cast->actors[at - 1].depth > actor.depth; at--) {
        cast->actors[at] = cast->actors[at - 1];
    }
    cast->actors[at] = actor;
}

static void gather_cast(const Shot *shot, Cast *cast)
{
    const World *world = shot->world;
    cast->count = cast->drawn = 0;
    for (int i = 0; i < world->balloon_count; i++) {
        const Balloon *balloon = &world->balloons[i];
        /* The top of its row, so that whoever stands on it is in front. */
        float depth = floorf(scene_balloon_place(shot->scene, balloon, shot->look.fraction).y);
        enrol(cast, (Actor){balloon->motion == BALLOON_FLYING ? 2 * BOARD_MAX_HEIGHT : depth,
                            NO_SEAT, balloon});
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        bool is_aloft =
            player->state == PLAYER_TRAPPED || player_is_flying(player) || world->is_over;
        float depth = scene_player_place(shot->scene, seat, shot->look.fraction).y;
        /* In a crowd, people come to the front of their row. */
        if (seat_in(shot->look.people, seat)) {
            depth = fminf(depth + 0.2f, floorf(depth) + 0.999f);
        }
        if (player->state != PLAYER_OUT) {
            enrol(cast, (Actor){depth + (is_aloft ? 1.0f : 0), seat, NULL});
        }
    }
}

static void draw_cast_before(const Shot *shot, Cast *cast, float depth)
{
    for (; cast->drawn < cast->count && cast->actors[cast->drawn].depth < depth; cast->drawn++) {
        const Actor *actor = &cast->actors[cast->drawn];
        if (actor->balloon) {
            shot_draw_balloon(shot, actor->balloon);
        } else {
            shot_draw_player(shot, actor->seat);
        }
    }
}

static void draw_flat(const Shot *shot, Cell cell)
{
    Rect rect = board_cell_rect(&shot->board, cell);
    float travel = shot->clock * (float)shot->world->rules.tuning.belt_speed / CELL_UNITS;
    Tile tile = shot->world->tiles[cell];
    if (tile != TILE_SEA) {
        tile_draw_flat(shot->gfx, tile, rect, travel, shot->seconds);
    }
    if (cellset_has(&shot->world->peels, cell) && tile != TILE_BUSH) {
        float size =
            ease_back(shot_since(shot, &shot->scene->item_moments[cell], EVENT_PEEL_LAID) / 12);
        gfx_sprite_styled(shot->gfx, "terrain/peel", rect,
                          (SpriteStyle){.stretch = {size - 1, size - 1}});
    }
}

/* Whether a bush holds something that this viewer is allowed to see. */
static bool is_see_through(const Shot *shot, Cell cell)
{
    const World *world = shot->world;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (shot_reveals(shot, seat) && player_is_hidden(world, player) &&
            player_cell(player) == cell) {
            return true;
        }
    }
    return shot->look.see_hidden && world_has_balloon(world, cell);
}

static void draw_standing(const Shot *shot, Cell cell)
{
    const Map *map = &shot->scene->map;
    const Happening *moment = &shot->scene->tile_moments[cell];
    Tile tile = shot->world->tiles[cell];
    Rect rect = board_cell_rect(&shot->board, cell);
    SpriteStyle style = {0};
    if (tile == TILE_BOX) {
        float behind =
            rect.w * (1 - ease_out(shot_since(shot, moment, EVENT_BOX_PUSHED) / BOX_SLIDE_TICKS));
        Direction dir = (Direction)moment->event.detail;
        rect = rect_moved(rect, (float)-direction_dx(dir) * behind,
                          (float)-direction_dy(dir) * behind);
    } else if (tile == TILE_BUSH) {
        float rustle = shot_wobble(shot_since(shot, moment, EVENT_BUSH_RUSTLED), RUSTLE_TICKS);
        style = (SpriteStyle){.angle = rustle * 9, .fade = is_see_through(shot, cell) ? 0.55f : 0};
    }
    tile_draw_standing(shot->gfx, map->theme, tile, tile_variant(map, tile, cell), rect, style);
}

static void draw_row(const Shot *shot, Cast *cast, int y)
{
    const World *world = shot->world;
    Cell first = cell_at(0, y);
    for (Cell cell = first; cell < first + world->width; cell++) {
        if (tile_stands(world->tiles[cell]) && world->tiles[cell] != TILE_BUSH) {
            draw_standing(shot, cell);
        }
        if (world->items[cell] != ITEM_NONE && !shot_item_is_flying(shot, cell)) {
            shot_draw_item(shot, cell);
        }
    }
    shot_draw_tide_warnings(shot, y);
    draw_cast_before(shot, cast, (float)y + 1);
    for (Cell cell = first; cell < first + world->width; cell++) {
        if (world->tiles[cell] == TILE_BUSH) {
            draw_standing(shot, cell);
        }
    }
}

static void draw_particles(const Shot *shot, ParticleLevel level)
{
    particles_draw(shot->gfx, &shot->scene->effects, &shot->board, &shot->scene->map, shot->clock,
                   level);
}

static void draw_shot(const Shot *shot)
{
    const World *world = shot->world;
    Cast cast;
    gather_cast(shot, &cast);
    tiles_draw_ground(shot->gfx, &shot->board, &shot->scene->map);
    FOR_EACH_BOARD_CELL (cell, world) {
        draw_flat(shot, cell);
    }
    shot_draw_sea(shot);
    shot_draw_water(shot);
    draw_particles(shot, PARTICLES_ON_GROUND);
    if (shot->look.paint_ground) {
        shot->look.paint_ground(shot->gfx, &shot->board, shot->look.context);
    }
    for (int y = 0; y < world->height; y++) {
        draw_row(shot, &cast, y);
    }
    draw_cast_before(shot, &cast, INFINITY);

    FOR_EACH_BOARD_CELL (cell, world) {
        if (world->items[cell] != ITEM_NONE && shot_item_is_flying(shot, cell)) {
            shot_draw_item(shot, cell);
        }
    }
    draw_particles(shot, PARTICLES_IN_AIR);
    shot_draw_gull(shot);
    for (int seat = 0; seat < world->seat_count; seat++) {
        shot_draw_marker(shot, seat);
    }
}

Board scene_draw(Gfx *gfx, const Scene *scene, Rect area, SceneLook look)
{
    Shot shot = shot_of(gfx, scene, area, look);
    float reach = look.shake ? scene->shake * shot.board.cell : 0;
    Vec2 still = gfx_set_offset(gfx, (Vec2){0, 0});
    gfx_set_offset(gfx, (Vec2){still.x + reach * sinf(shot.clock * 2.3f),
                               still.y + reach * cosf(shot.clock * 1.7f)});
    draw_shot(&shot);
    gfx_set_offset(gfx, still);
    return shot.board;
}
