#include "game/screens/shared/demo.h"

#include "core/sim/modes/revenge.h"
#include "core/sim/player.h"
#include "core/sim/tide.h"
#include "session/local_session.h"

#include <string.h>

enum { TIDE_ROUND_SECONDS = 24 };

const DemoScript BASIC_DEMOS[DEMOS_A_PAGE] = {
    {.name = "drop",
     .map = "#.#x#.x\n..1.x.x\n#.#x#.#",
     .teams = "0",
     .moves = {".r*lld................"}},
    {.name = "collect",
     .map = "#.#x#.#\n...1x.x\n#.#x#.#",
     .teams = "0",
     .moves = {"*lld............urrr.luddu...."},
     .in_crates = ITEM_RANGE},
    {.name = "pop",
     .map = "#.#.###\n..1..2#\n#.#.###",
     .teams = "01",
     .moves = {"rr*lu...........drr........", "."}},
    {.name = "rescue",
     .map = "#.#.#.#\n1.2.3..\n#.#.#.#",
     .teams = "001",
     .moves = {"...............rr.r......", ".", "*ru"}},
    {.name = "chain",
     .map = "#x#x#x#\nx1.....\n#x#x#x.",
     .teams = "0",
     .moves = {"*rr*rr*rd..........."}},
    {.name = "half",
     .map = "x..1..x\n#.....#\nx.....x",
     .teams = "0",
     .moves = {"*ddh................"}},
};

const DemoScript TERRAIN_DEMOS[TERRAIN_DEMO_COUNT] = {
    {.name = "crate",
     .map = "x..#..x\n.#.1xx.\n#.....#",
     .teams = "0",
     .moves = {"*dl................"}},
    {.name = "box",
     .map = "theme = harbour\n#.x.x.#\n1.o....\n#.x.x.#",
     .teams = "0",
     .moves = {".rrrrrrrr....."}},
    {.name = "bush",
     .map = "#.%#%.#\n1.%%%..\n#.%#%.#",
     .teams = "0",
     .moves = {".rrr....rrr..lll...lll."}},
    {.name = "spikes",
     .map = "theme = ice\n#x###x#\n1>>>>!x\n.####x#",
     .teams = "0",
     .moves = {".r*lld................."}},
    {.name = "conveyor",
     .map = "theme = factory\n1>>>>v#\n.^###v.\n#^<<<<x",
     .teams = "0",
     .moves = {".r*ll.............rr...................."}},
    {.name = "ice",
     .map = "theme = ice\nx.#.#.#\n1+++++x\nx.#.#.#",
     .teams = "0",
     .moves = {".r*...lllrr......."}},
    {.name = "pipe", .map = "x.x#x.x\n1.&#&..\nx.x#x.x", .teams = "0", .moves = {".rrr..ll..l..."}},
    {.name = "sea",
     .map = "theme = harbour\n1.x....x.\n.........\n#.......#\n.........\n.x....x.2",
     .teams = "01",
     .moves = {".drdrr...........................", ".ulull"},
     .has_tide = true},
};

const DemoScript PAINT_DEMOS[DEMOS_A_MODE] = {
    {.name = "splash",
     .map = "theme = harbour\n#.#.#.#.#\n.1.......\n#.#.#.#.#",
     .teams = "0",
     .moves = {"*rrrr*rru..................."},
     .mode = MODE_PAINT},
    {.name = "cover",
     .map = "theme = harbour\n#.#.#.#.#\n...1.2...\n#.#.#.#.#",
     .teams = "01",
     .moves = {"llu..........drr*llu..................", "*rru"},
     .mode = MODE_PAINT},
    {.name = "mix",
     .map = "theme = harbour\n#.#.#.#.#\n...1.2...\n#.#.#.#.#",
     .teams = "01",
     .moves = {"*llu....................", "*rru"},
     .mode = MODE_PAINT},
    {.name = "return",
     .map = "theme = harbour\n#.#.#.#.#\n....1..2#\n#.#.#.#.#",
     .teams = "01",
     .moves = {"r*llu..........drrrrll................", "."},
     .mode = MODE_PAINT},
};

const DemoScript TREASURE_DEMOS[DEMOS_A_MODE] = {
    {.name = "steal",
     .map = "theme = harbour\n#.#.#.#.#\n#1.....2#\n#.#.#.#.#",
     .teams = "01",
     .moves = {".rrrrrr.lllllllllrr......", "u"},
     .mode = MODE_TREASURE},
    {.name = "spill",
     .map = "theme = harbour\n#.#.#.#.#\n#1.....2#\n#.#.#.#.#",
     .teams = "01",
     .moves = {"rrrr*llu..................", "llllll.....rrrrr"},
     .mode = MODE_TREASURE},
    {.name = "loose",
     .map = "theme = harbour\n#.#.#.#.#\n#1.....2#\n#.#.#.#.#",
     .teams = "01",
     .moves = {"....rrr.llllrr......", "u"},
     .mode = MODE_TREASURE,
     .has_loose_pearl = true},
    {.name = "sweep",
     .map = "theme = harbour\n#.#.#.#.#\n#1.....2#\n#.#.#.#.#",
     .teams = "01",
     .moves = {"...rrrrrr.lllllllll..........", "u"},
     .mode = MODE_TREASURE,
     .pearls = 1},
};

const DemoScript REVENGE_DEMO = {.name = "revenge",
                                 .map = ".1x...x..\n.#.#.#.#.\n2.......x\n.#.#3#.#.\nx.......x",
                                 .teams = "001",
                                 .moves = {"...rr..e.e..*..rr.............."},
                                 .has_rider = true};

static void seat_players(World *world, const Map *map, const DemoScript *script)
{
    for (int seat = 0; seat < world->seat_count; seat++) {
        Player *player = &world->players[seat];
        player_place(player, map->spawns[seat]);
        player->spawn = (uint8_t)map->spawns[seat];
        /* At this speed a cell takes one beat. */
        memcpy(player->stats, (uint8_t[STAT_COUNT]){3, 2, 5}, sizeof player->stats);
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        world->contents[cell] =
            (uint8_t)(world->tiles[cell] == TILE_CRATE ? script->in_crates : ITEM_NONE);
    }
}

static void set_stage(World *world, const Map *map, const DemoScript *script)
{
    for (int seat = 0; seat < world->seat_count && script->mode == MODE_TREASURE; seat++) {
        world->bases[world->players[seat].team] = (uint8_t)map->spawns[seat];
    }
    if (script->has_loose_pearl) {
        world->scores[0]--;
        cellset_add(&world->pearls, cell_at(world->width / 2, world->height / 2));
    }
    if (script->has_rider) {
        world->players[0].state = PLAYER_OUT;
        rider_take_place(world, 0);
        world->players[0].rim_place = world->players[0].x;
    }
}

static LocalSetup setup_of(const DemoScript *script)
{
    LocalSetup setup = {.rules = rules_default(), .skips_countdown = true};
    for (int seat = 0; script->teams[seat] != '\0'; seat++) {
        int team = script->teams[seat] - '0';
        lineup_add(&setup.lineup, SEAT_HUMAN, team, team ? CHARACTER_CAT : (Character)seat);
    }
    /* In survival a team with no rival would have won at once. */
    bool is_lonely = script->mode == MODE_SURVIVAL && !strchr(script->teams, '1');
    setup.rules.mode = (int16_t)(is_lonely ? MODE_SCORE : script->mode);
    setup.rules.revenge = script->has_rider ? REVENGE_ALL : REVENGE_OFF;
    setup.rules.tuning.rim_wait_ticks = DEMO_BEAT_TICKS;
    if (script->pearls > 0) {
        setup.rules.tuning.base_pearls = (int16_t)script->pearls;
    }
    setup.rules.tide = script->has_tide;
    setup.rules.round_seconds = TIDE_ROUND_SECONDS;
    setup.rules.tuning.tide_calm_ticks = TICKS_PER_SECOND;
    return setup;
}

void demo_start(Demo *demo, const DemoScript *script)
{
    Error unused;
    map_parse(&demo->map.map, script->map, strlen(script->map), &unused);
    LocalSetup setup = setup_of(script);
    MatchState opening = {0};
    world_start(&opening.world, &demo->map.map, &setup.lineup.roster, &setup.rules, 1);
    seat_players(&opening.world, &demo->map.map, script);
    set_stage(&opening.world, &demo->map.map, script);
    setup.maps = map_source_of(&demo->map);
    setup.from = &opening;
    Session *session = memory_or_exit(local_session_open(&setup));
    const World *world = &session->frame.shown->world;
    while (script->has_tide && !tide_has_started(world) && !world->is_over) {
        session_tick(session, (const Input[MAX_SEATS]){{0}});
    }
    presenter_show(&demo->presenter, session);
    demo->script = script;
    demo->tick = 0;
}

static Input input_at(const char *moves, int tick)
{
    static const char WALKS[] = ".urdl";
    size_t beat = (size_t)(tick / DEMO_BEAT_TICKS);
    int into_beat = tick % DEMO_BEAT_TICKS;
    if (!moves || beat >= strlen(moves)) {
        return (Input){0};
    }
    if (moves[beat] == 'h') {
        return (Input){.move = into_beat < DEMO_BEAT_TICKS / 2 ? DIR_RIGHT : DIR_NONE};
    }
    if (moves[beat] == 'e') {
        return (Input){.use = into_beat == 0};
    }
    const char *walk = strchr(WALKS, moves[beat]);
    return walk ? (Input){.move = (uint8_t)(walk - WALKS)} : (Input){.drop = into_beat == 0};
}

void demo_tick(Demo *demo)
{
    if (demo->tick == DEMO_BEAT_TICKS * (int)strlen(demo->script->moves[0])) {
        demo_start(demo, demo->script);
    }
    Input inputs[MAX_SEATS] = {{0}};
    for (int seat = 0; seat < DEMO_MAX_SEATS; seat++) {
        inputs[seat] = input_at(demo->script->moves[seat], demo->tick);
    }
    demo->tick++;
    presenter_tick(&demo->presenter, inputs, NULL);
}
