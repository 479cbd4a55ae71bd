/* `explain`: sets up the position that the flags describe, and asks the planner about it. */
#include "arena/commands/commands.h"
#include "arena/explanation.h"
#include "arena/options.h"
#include "arena/output.h"
#include "arena/setup.h"
#include "core/base/plain.h"
#include "core/base/words.h"
#include "core/sim/balloon.h"

#include <string.h>

enum { FLAG_AT, FLAG_GOAL, FLAG_RANGE, FLAG_SPEED, FLAG_BALLOON, FLAG_JSON };
enum { NUMBER_X, NUMBER_Y, NUMBER_RANGE, NUMBER_FUSE, NUMBER_COUNT };
/* The planner tries a drop of its own, so one place in the world's list stays free. */
enum { MOST_BALLOONS = MAX_BALLOONS - 1 };
/* Longer than any real fuse, but within what the planner foresees. */
enum { LONGEST_FUSE = 5 * TICKS_PER_SECOND };
enum { PLAYER_SEAT, RIVAL_SEAT };

static const Flag FLAGS[] = {
    [FLAG_AT] = {"--at", "X,Y", "The player's cell; 0,0 is top left"},
    [FLAG_GOAL] = {"--goal", "X,Y", "Also plan a route to this cell"},
    [FLAG_RANGE] = {"--range", "N", "Of the player's own balloons (default 1)"},
    [FLAG_SPEED] = {"--speed", "LEVEL", "The player's speed level (default 5)"},
    [FLAG_BALLOON] = {"--balloon", "X,Y,RANGE,FUSE",
                      "A balloon that bursts in FUSE ticks; repeatable"},
    [FLAG_JSON] = {"--json", NULL, JSON_HELP},
};

/* The value of a flag that names a cell. */
typedef struct {
    const Flag *flag; /* NULL if it was not given */
    int numbers[NUMBER_COUNT];
} Spot;

typedef struct {
    Spot at;
    Spot goal;
    int range;
    int speed;
    Spot balloons[MOST_BALLOONS];
    int balloon_count;
    bool is_json;
} Question;

static bool read_spot(Spot *spot, const Flag *flag, int count, const char *value, Error *error)
{
    static const struct {
        const char *name;
        int low, high;
    } NUMBERS[NUMBER_COUNT] = {
        {"X", 0, BOARD_MAX_WIDTH - 1},
        {"Y", 0, BOARD_MAX_HEIGHT - 1},
        {"RANGE", 1, BOARD_MAX_WIDTH},
        {"FUSE", 1, LONGEST_FUSE},
    };
    Plain plain = plain_text(value);
    const char *at = plain.text;
    spot->flag = flag;
    for (int i = 0; i < count; i++) {
        char what[32];
        char word[32];
        at += strspn(at, " ");
        int length = (int)strcspn(at, ",");
        if ((at[length] == ',') != (i + 1 < count)) {
            return error_set(error, ERROR_FLAG_FORM, flag->name, flag->value, ERROR_QUOTE(value));
        }
        (void)snprintf(what, sizeof what, "%s of %s", NUMBERS[i].name, flag->name);
        (void)snprintf(word, sizeof word, "%.*s", length, at);
        if (!word_to_int(word, what, NUMBERS[i].low, NUMBERS[i].high, &spot->numbers[i], error)) {
            return false;
        }
        at += length + 1;
    }
    return true;
}

static bool read_flag(void *options, int index, const char *value, Error *error)
{
    Question *question = options;
    const Flag *flag = &FLAGS[index];
    switch (index) {
    case FLAG_AT:
        return read_spot(&question->at, flag, 2, value, error);
    case FLAG_GOAL:
        return read_spot(&question->goal, flag, 2, value, error);
    case FLAG_RANGE:
        return word_to_int(value, flag->name, 1, STAT_LIMIT, &question->range, error);
    case FLAG_SPEED:
        return word_to_int(value, flag->name, 0, STAT_LIMIT, &question->speed, error);
    case FLAG_BALLOON:
        if (question->balloon_count == MOST_BALLOONS) {
            return error_set(error, ERROR_TOO_MANY_BALLOONS, ERROR_NUMBER(MOST_BALLOONS));
        }
        return read_spot(&question->balloons[question->balloon_count++], flag, NUMBER_COUNT, value,
                         error);
    default:
        question->is_json = true;
        return true;
    }
}

static Cell spot_cell(const Spot *spot)
{
    return spot->flag ? cell_at(spot->numbers[NUMBER_X], spot->numbers[NUMBER_Y]) : NO_CELL;
}

static bool refuse_spot(const Spot *spot, const char *why, Error *error)
{
    return error_set(error, ERROR_BAD_SPOT, spot->flag->name, ERROR_NUMBER(spot->numbers[NUMBER_X]),
                     ERROR_NUMBER(spot->numbers[NUMBER_Y]), why);
}

static bool is_on_board(const Spot *spot, const Map *map, Error *error)
{
    char why[64];
    (void)snprintf(why, sizeof why, "is outside the map, which is %dx%d", map->width, map->height);
    return (spot->numbers[NUMBER_X] < map->width && spot->numbers[NUMBER_Y] < map->height) ||
           refuse_spot(spot, why, error);
}

static bool is_on_ground(const Spot *spot, const Map *map, Error *error)
{
    return is_on_board(spot, map, error) &&
           (!tile_is_block(map->tiles[spot_cell(spot)]) ||
            refuse_spot(spot, "is inside a block; choose a cell that can be walked on", error));
}

/* The balloons belong to a rival who is out, so that they use none of the player's capacity. */
static void seat_player(World *world, Map map, const Question *question)
{
    Roster roster = {.seat_count = 2, .teams = {0, 1}};
    Rules rules = rules_default();
    rules.tide = 0;
    rules.items = ITEMS_NONE;
    map.spawns[0] = map.spawns[1] = spot_cell(&question->at);
    world_start(world, &map, &roster, &rules, DEFAULT_SEED);
    world->players[PLAYER_SEAT].stats[STAT_RANGE] = (uint8_t)question->range;
    world->players[PLAYER_SEAT].stats[STAT_SPEED] = (uint8_t)question->speed;
    world->players[RIVAL_SEAT].state = PLAYER_OUT;
}

static bool set_up(World *world, const Map *map, const Question *question, Error *error)
{
    if (!question->at.flag) {
        return error_set(error, ERROR_NO_SPOT);
    }
    if (!is_on_ground(&question->at, map, error) ||
        (question->goal.flag && !is_on_board(&question->goal, map, error))) {
        return false;
    }
    seat_player(world, *map, question);
    for (int i = 0; i < question->balloon_count; i++) {
        const Spot *spot = &question->balloons[i];
        if (!is_on_ground(spot, map, error)) {
            return false;
        }
        if (world_has_balloon(world, spot_cell(spot))) {
            return refuse_spot(spot, "is given twice; a cell holds one balloon", error);
        }
        Balloon *balloon = balloon_add(world, spot_cell(spot), RIVAL_SEAT,
                                       spot->numbers[NUMBER_RANGE], spot->numbers[NUMBER_FUSE]);
        balloon->was_seen = true;
    }
    return true;
}

static ExitStatus answer(const Question *question, const Map *map)
{
    World world;
    Mind mind;
    Error error;
    if (!set_up(&world, map, question, &error)) {
        (void)output_failure(NULL, &error);
        return STATUS_WRONG_CALL;
    }
    Explanation explanation = {&world, &mind, spot_cell(&question->at), spot_cell(&question->goal)};
    mind_explain(&mind, &world, PLAYER_SEAT, explanation.goal);
    (question->is_json ? explanation_write_json : explanation_draw)(&explanation, stdout);
    return STATUS_OK;
}

ExitStatus command_explain(int count, char **arguments)
{
    Question question = {.range = 1, .speed = 5};
    MatchFlags match = {.outsider = SEAT_REMOTE};
    CommandLine line = {
        .program = ARENA_PROGRAM,
        .usage = "explain MAP --at X,Y [flags]",
        .about = "Shows what the normal planner concludes for a player at the centre of a cell:\n"
                 "when each cell gets wet, where to shelter, whether to drop, and the route to a\n"
                 "goal. MAP is a file or a name, and needs no spawns.",
        .groups = {{FLAGS, COUNT_OF(FLAGS), read_flag, &question},
                   match_flags_group_seed_only(&match)},
        .operand = "map",
    };
    ExitStatus status = STATUS_OK;
    if (!flags_handle(&line, count, arguments, &status)) {
        return status;
    }
    ArenaSetup setup;
    match.map = line.operands[0];
    status = arena_setup_open(&setup, &match, 0);
    if (status == STATUS_OK) {
        catalog_pick(&setup.catalog, &setup.choice, setup.first_seed, 0, &setup.map);
        status = answer(&question, &setup.map.map);
        arena_setup_close(&setup);
    }
    return status;
}
