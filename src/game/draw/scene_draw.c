/* The order in which a scene is drawn: the ground and what lies on it, then each row from the back
 * to the front, then what is in the air. */
#include <math.h>

#include "core/sim/player.h"
#include "game/draw/stage.h"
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
    for (; at > 0 && cast->actors[at - 1].depth > actor.depth; at--)
        cast->actors[at] = cast->actors[at - 1];
    cast->actors[at] = actor;
}

static void gather_cast(const Stage *stage, Cast *cast)
{
    const World *world = stage->world;
    cast->count = cast->drawn = 0;
    for (int i = 0; i < world->balloon_count; i++) {
        const Balloon *balloon = &world->balloons[i];
        /* The top of its row, so that whoever stands on it is in front. */
        float depth = floorf(scene_balloon_place(stage->scene, balloon, stage->look.fraction).y);
        enrol(cast, (Actor){balloon->motion == BALLOON_FLYING ? 2 * BOARD_MAX_HEIGHT : depth, NO_SEAT, balloon});
    }
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        bool is_aloft = player->state == PLAYER_TRAPPED || player_is_flying(player) || world->is_over;
        float depth = scene_player_place(stage->scene, seat, stage->look.fraction).y;
        if (player->state != PLAYER_OUT)
            enrol(cast, (Actor){depth + (is_aloft ? 1.0f : 0), seat, NULL});
    }
}

static void draw_cast_before(const Stage *stage, Cast *cast, float depth)
{
    for (; cast->drawn < cast->count && cast->actors[cast->drawn].depth < depth; cast->drawn++) {
        const Actor *actor = &cast->actors[cast->drawn];
        if (actor->balloon)
            stage_draw_balloon(stage, actor->balloon);
        else
            stage_draw_player(stage, actor->seat);
    }
}

static void draw_flat(const Stage *stage, Cell cell)
{
    Rect rect = board_cell_rect(&stage->board, cell);
    float travel = stage->clock * (float)stage->world->rules.tuning.belt_speed / CELL_UNITS;
    Tile tile = stage->world->tiles[cell];
    if (tile != TILE_SEA)
        tile_draw_flat(stage->gfx, tile, rect, travel, stage->seconds);
    if (cellset_has(&stage->world->peels, cell) && tile != TILE_BUSH) {
        float size = ease_back(stage_since(stage, &stage->scene->item_moments[cell], EVENT_PEEL_LAID) / 12);
        gfx_sprite_styled(stage->gfx, "terrain/peel", rect, (SpriteStyle){.stretch = {size - 1, size - 1}});
    }
}

/* Whether a bush holds something that this viewer is allowed to see. */
static bool is_see_through(const Stage *stage, Cell cell)
{
    const World *world = stage->world;
    for (int seat = 0; seat < world->seat_count; seat++) {
        const Player *player = &world->players[seat];
        if (stage_reveals(stage, seat) && player_is_hidden(world, player) && player_cell(player) == cell)
            return true;
    }
    return stage->look.see_hidden && world_has_balloon(world, cell);
}

static void draw_standing(const Stage *stage, Cell cell)
{
    const Map *map = &stage->scene->map;
    const Moment *moment = &stage->scene->tile_moments[cell];
    Tile tile = stage->world->tiles[cell];
    Rect rect = board_cell_rect(&stage->board, cell);
    SpriteStyle style = {0};
    if (tile == TILE_BOX) {
        float behind = rect.w * (1 - ease_out(stage_since(stage, moment, EVENT_BOX_PUSHED) / BOX_SLIDE_TICKS));
        Direction dir = (Direction)moment->event.detail;
        rect = rect_moved(rect, (float)-direction_dx(dir) * behind, (float)-direction_dy(dir) * behind);
    } else if (tile == TILE_BUSH) {
        float rustle = stage_wobble(stage_since(stage, moment, EVENT_BUSH_RUSTLED), RUSTLE_TICKS);
        style = (SpriteStyle){.angle = rustle * 9, .fade = is_see_through(stage, cell) ? 0.4f : 0};
    }
    tile_draw_standing(stage->gfx, map->theme, tile, tile_variant(map, tile, cell), rect, style);
}

static void draw_row(const Stage *stage, Cast *cast, int y)
{
    const World *world = stage->world;
    Cell first = cell_at(0, y);
    for (Cell cell = first; cell < first + world->width; cell++) {
        if (tile_stands(world->tiles[cell]) && world->tiles[cell] != TILE_BUSH)
            draw_standing(stage, cell);
        if (world->items[cell] != ITEM_NONE && !stage_item_is_flying(stage, cell))
            stage_draw_item(stage, cell);
    }
    draw_cast_before(stage, cast, (float)y + 1);
    for (Cell cell = first; cell < first + world->width; cell++) {
        if (world->tiles[cell] == TILE_BUSH)
            draw_standing(stage, cell);
    }
}

static void draw_stage(const Stage *stage)
{
    const World *world = stage->world;
    Cast cast;
    gather_cast(stage, &cast);
    tiles_draw_ground(stage->gfx, &stage->board, &stage->scene->map);
    FOR_EACH_BOARD_CELL (cell, world)
        draw_flat(stage, cell);
    stage_draw_sea(stage);
    stage_draw_water(stage);
    if (stage->look.paint_ground)
        stage->look.paint_ground(stage->gfx, &stage->board, stage->look.context);
    for (int y = 0; y < world->height; y++)
        draw_row(stage, &cast, y);
    draw_cast_before(stage, &cast, INFINITY);

    stage_draw_tide_warnings(stage);
    FOR_EACH_BOARD_CELL (cell, world) {
        if (world->items[cell] != ITEM_NONE && stage_item_is_flying(stage, cell))
            stage_draw_item(stage, cell);
    }
    particles_draw(stage->gfx, &stage->scene->effects, &stage->board, &stage->scene->map, stage->clock);
    stage_draw_gull(stage);
    for (int seat = 0; seat < world->seat_count; seat++)
        stage_draw_marker(stage, seat);
}

Board scene_draw(Gfx *gfx, const Scene *scene, Rect area, SceneLook look)
{
    Stage stage = stage_of(gfx, scene, area, look);
    float reach = look.shake ? scene->shake * stage.board.cell : 0;
    Vec2 still = gfx_set_offset(gfx, (Vec2){0, 0});
    gfx_set_offset(gfx, (Vec2){still.x + reach * sinf(stage.clock * 2.3f), still.y + reach * cosf(stage.clock * 1.7f)});
    draw_stage(&stage);
    gfx_set_offset(gfx, still);
    return stage.board;
}
