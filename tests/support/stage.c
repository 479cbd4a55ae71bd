#include "support/stage.h"

#include "core/sim/item.h"
#include "support/test.h"

Map stage_map(const char *rows)
{
    Map map;
    Error error;
    if (!map_parse(&map, rows, strlen(rows), &error)) {
        fail_msg("line %d of the drawn map: %s", error.line, error.cause);
    }
    return map;
}

void stage_start(Stage *stage, const char *rows, const char *teams)
{
    Rules rules = rules_default();
    stage_start_with(stage, rows, teams, &rules, 0);
}

void stage_start_with(Stage *stage, const char *rows, const char *teams, const Rules *rules,
                      uint64_t seed)
{
    Map map = stage_map(rows);
    Roster roster = {.seat_count = teams ? (int)strlen(teams) : map_spawn_count(&map)};
    assert_in_range(roster.seat_count, 1, map_spawn_count(&map));
    for (int seat = 0; seat < roster.seat_count; seat++) {
        roster.teams[seat] = (uint8_t)(teams ? teams[seat] - '0' : seat);
    }
    memset(stage, 0, sizeof *stage);
    world_start(&stage->world, &map, &roster, rules, seed);
    memset(stage->world.contents, ITEM_NONE, sizeof stage->world.contents);
    for (int seat = 0; seat < roster.seat_count; seat++) {
        stage->world.players[seat].spawn = (uint8_t)map.spawns[seat];
        player_place(&stage->world.players[seat], map.spawns[seat]);
    }
}

static void play_tick(Stage *stage)
{
    World *world = &stage->world;
    world_tick(world, stage->inputs, &stage->events);
    if (world->team_count == 1 && world->is_over) {
        world->is_over = false;
        world->winner = NO_TEAM;
        stage->events.count--;
    }
    const char *fault = world_find_fault(world);
    if (fault) {
        fail_msg("tick %d: %s", world->tick, fault);
    }
    for (int i = 0; i < stage->events.count; i++) {
        const Event *event = &stage->events.list[i];
        stage->counts[event->type]++;
        stage->last[event->type] = *event;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        stage->inputs[seat].drop = stage->inputs[seat].use = false;
    }
}

void stage_run(Stage *stage, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        play_tick(stage);
    }
}

int stage_run_until(Stage *stage, EventType type, int limit)
{
    int ticks = 0;
    for (int before = stage->counts[type]; stage->counts[type] == before; ticks++) {
        if (ticks == limit) {
            fail_msg("no event of type %d in %d ticks", (int)type, limit);
        }
        play_tick(stage);
    }
    return ticks;
}

void stage_walk(Stage *stage, int seat, Direction dir, int ticks)
{
    stage->inputs[seat].move = (uint8_t)dir;
    stage_run(stage, ticks);
    stage->inputs[seat].move = DIR_NONE;
}

void stage_drop(Stage *stage, int seat)
{
    stage->inputs[seat].drop = true;
    play_tick(stage);
}

void stage_use(Stage *stage, int seat)
{
    stage->inputs[seat].use = true;
    play_tick(stage);
}

void stage_give(Stage *stage, int seat, ItemKind kind)
{
    item_apply(&stage->world, &stage->world.players[seat], kind);
}

Balloon *stage_balloon(Stage *stage, int x, int y, int owner, int range, int fuse)
{
    assert_true(world_is_open(&stage->world, cell_at(x, y)));
    return balloon_add(&stage->world, cell_at(x, y), owner, range, fuse);
}

void stage_soak(Stage *stage, int seat, int owner)
{
    Cell cell = player_cell(&stage->world.players[seat]);
    stage_balloon(stage, cell_x(cell), cell_y(cell), owner, 0, 1);
    play_tick(stage);
}

static char sign_shown(const World *world, Cell cell)
{
    if (world_is_wet(world, cell)) {
        return '*';
    }
    return (char)(world_has_balloon(world, cell) ? '@' : tile_sign(world->tiles[cell]));
}

const char *stage_picture(const Stage *stage)
{
    static char picture[CELL_COUNT];
    int length = 0;
    for (int y = 0; y < stage->world.height; y++) {
        for (int x = 0; x < stage->world.width; x++) {
            picture[length++] = sign_shown(&stage->world, cell_at(x, y));
        }
        picture[length++] = '\n';
    }
    picture[length] = '\0';
    return picture;
}
