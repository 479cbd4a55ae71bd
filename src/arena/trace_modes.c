#include "arena/trace_modes.h"

static void write_paint(Json *json, const World *world)
{
    static const char SIGNS[] = ".01234567";
    json_array(json, "paint");
    for (int y = 0; y < world->height; y++) {
        char row[BOARD_MAX_WIDTH + 1] = "";
        for (int x = 0; x < world->width; x++) {
            row[x] = SIGNS[world->paint[cell_at(x, y)]];
        }
        json_text(json, NULL, row);
    }
    json_close(json);
}

static void write_treasure(Json *json, const World *world)
{
    json_array(json, "bases");
    for (int team = 0; team < world->team_count; team++) {
        if (world_has_team(world, team)) {
            json_cell(json, NULL, world->bases[team]);
            json_int(json, "team", team);
            json_int(json, "pearls", world->scores[team]);
            json_close(json);
        }
    }
    json_close(json);
    json_array(json, "pearls");
    FOR_EACH_CELL (cell, world->pearls) {
        json_cell(json, NULL, cell);
        json_close(json);
    }
    json_close(json);
}

void trace_modes_board(Json *json, const World *world)
{
    if (world->rules.mode == MODE_PAINT) {
        write_paint(json, world);
    } else if (world->rules.mode == MODE_TREASURE) {
        write_treasure(json, world);
    }
}

void trace_modes_player(Json *json, const World *world, const Player *player)
{
    if (world->rules.mode == MODE_TREASURE) {
        json_bool(json, "pearl", player->has_pearl);
    }
}
