#include "arena/trace_ending.h"

#include "core/sim/modes/revenge.h"
#include "core/sim/modes/showdown.h"
#include "core/sim/modes/tiebreak.h"

void trace_write_rocks(Json *json, const World *world)
{
    json_array(json, "rock_warnings");
    FOR_EACH_CELL (cell, showdown_marked_rocks(world)) {
        json_cell(json, NULL, cell);
        json_int(json, "left", tide_flood_tick(world, 0) - world->tick);
        json_close(json);
    }
    json_close(json);
}

void trace_write_tiebreak(Json *json, const World *world)
{
    if (!world->rules.tiebreak) {
        json_null(json, "tiebreak");
        return;
    }
    Lead lead = tiebreak_lead(world, round_contenders(world));
    json_object(json, "tiebreak");
    json_int_or_null(json, "leader", lead.team != NO_TEAM, lead.team);
    for (Merit merit = MERIT_PLAYERS; merit < MERIT_COUNT; merit++) {
        json_array(json, merit_name((int)merit));
        for (int team = 0; team < world->team_count; team++) {
            json_int(json, NULL, team_merit(world, team, merit));
        }
        json_close(json);
    }
    json_close(json);
}

void trace_write_rim(Json *json, const World *world, int seat)
{
    if (world->rules.revenge != REVENGE_ALL || !rider_is_riding(world, seat)) {
        json_null(json, "rim");
        return;
    }
    const Player *rider = &world->players[seat];
    RimSpot spot = rim_spot(world, rider->rim_place);
    Cell aim = rim_aim(world, rider->rim_place, rider->lob_cells);
    json_object(json, "rim");
    json_int(json, "x", spot.x);
    json_int(json, "y", spot.y);
    json_text(json, "inward", direction_name((int)spot.inward));
    json_int(json, "distance", rider->lob_cells);
    json_bool(json, "loaded", rider_is_loaded(world, seat));
    if (aim == NO_CELL) {
        json_null(json, "aim");
    } else {
        json_cell(json, "aim", aim);
        json_close(json);
    }
    json_close(json);
}
