#include "core/coach/guide.h"

#include "core/sim/player.h"
#include "core/sim/water.h"

#include <string.h>

/* A shorter halt is not worth a word. */
enum { TOLD_WAIT_TICKS = 10 };

static void play(const Incident *incident, World *world, Input input, Events *events)
{
    Input inputs[MAX_SEATS];
    memcpy(inputs, incident_inputs(incident, world->tick), sizeof inputs);
    inputs[incident->seat] = input;
    world_tick(world, inputs, events);
}

static const Event *find_event(const Events *events, EventType type, int seat)
{
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type == type && events->list[i].seat == seat) {
            return &events->list[i];
        }
    }
    return NULL;
}

/* The recorded drop is to blame if the way out would not have worked with it. */
static Cell find_fatal_drop(const Incident *incident, const Way *way, World world)
{
    Events events;
    Input first = way->inputs[0];
    first.drop = incident_inputs(incident, way->from)[incident->seat].drop;
    play(incident, &world, first, &events);
    const Event *drop = find_event(&events, EVENT_BALLOON_DROPPED, incident->seat);
    Cell cell = drop && first.drop ? drop->cell : NO_CELL;
    const Player *player = &world.players[incident->seat];
    for (int i = 1; i < way->length && cell != NO_CELL && player->state == PLAYER_FREE; i++) {
        play(incident, &world, way->inputs[i], &events);
    }
    return player->state == PLAYER_FREE ? NO_CELL : cell;
}

static void study_drop(Guide *guide, const World *world, const Player *player)
{
    CellSet open = CELLSET_EMPTY;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (world_is_open(world, cell)) {
            cellset_add(&open, cell);
        }
    }
    CellSet room = cellset_flood(cellset_of(guide->fatal_drop), open);
    guide->fatal_jets =
        water_reach(world, guide->fatal_drop, player_stat(world, player, STAT_RANGE));
    guide->is_dead_end = cellset_is_empty(cellset_minus(room, guide->fatal_jets));
}

static void add_step(Guide *guide, StepKind kind, int detail)
{
    Step *last = guide->step_count > 0 ? &guide->steps[guide->step_count - 1] : NULL;
    if (last && !guide->has_more_steps && last->detail == detail) {
        /* Walking up to a balloon, kicking it and walking on are one step. */
        bool is_shove = kind == STEP_KICK || kind == STEP_PUSH;
        bool was_shove = last->kind == STEP_KICK || last->kind == STEP_PUSH;
        if (last->kind == kind || (kind == STEP_GO && was_shove)) {
            return;
        }
        if (is_shove && last->kind == STEP_GO) {
            last->kind = kind;
            return;
        }
    }
    if (guide->step_count == GUIDE_MOST_STEPS) {
        guide->has_more_steps = true;
    } else {
        guide->steps[guide->step_count++] = (Step){kind, detail};
    }
}

static void add_deeds(Guide *guide, const Events *events, int seat)
{
    static const struct {
        EventType event;
        StepKind step;
    } DEEDS[] = {{EVENT_BALLOON_KICKED, STEP_KICK},
                 {EVENT_BOX_PUSHED, STEP_PUSH},
                 {EVENT_BALLOON_THROWN, STEP_THROW}};
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        const Event *event = find_event(events, DEEDS[i].event, seat);
        if (event) {
            add_step(guide, DEEDS[i].step, event->detail);
        }
    }
}

void guide_make(Guide *guide, const Incident *incident, const Way *way)
{
    World world;
    Events events;
    incident_world_at(incident, way->from, &world);
    const World start = world;
    const Player *player = &world.players[incident->seat];
    *guide = (Guide){
        .fatal_drop = find_fatal_drop(incident, way, world),
        .was_walking = incident_inputs(incident, way->from)[incident->seat].move != DIR_NONE,
        .rests_from = way->from,
        .point_count = 1,
        .points = {{player->x, player->y}},
    };
    if (guide->fatal_drop != NO_CELL) {
        study_drop(guide, &world, player);
    }
    for (int i = 0; i < way->length && !world.is_over; i++) {
        Input input = way->inputs[i];
        Player before = *player;
        play(incident, &world, input, &events);
        if (player->x != before.x || player->y != before.y) {
            guide->points[guide->point_count++] = (TrailPoint){player->x, player->y};
            Cell cell = player_cell(player);
            guide->crosses_water =
                guide->crosses_water || (cell != player_cell(&before) &&
                                         world_is_wet(&start, cell) && !world_is_wet(&world, cell));
        }
        if (input_equals(input, (Input){0})) {
            continue;
        }
        if (world.tick - guide->rests_from > TOLD_WAIT_TICKS) {
            add_step(guide, STEP_WAIT, 0);
        }
        guide->rests_from = world.tick;
        if (input.use) {
            add_step(guide, STEP_USE, before.held);
        }
        add_deeds(guide, &events, incident->seat);
        if (input.move != DIR_NONE) {
            bool is_reversed = player_curse(&world, &before) == CURSE_REVERSED;
            guide->is_reversed = guide->is_reversed || is_reversed;
            add_step(guide, STEP_GO,
                     is_reversed ? (int)direction_opposite(input.move) : input.move);
        }
    }
}
