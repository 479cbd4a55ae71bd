#include "arena/explanation.h"

#include "common/json.h"

#include <string.h>

static bool has_route(const Explanation *explanation)
{
    return explanation->mind->route_length > 0 || explanation->goal == explanation->at;
}

static const char *refuge_kind(const Mind *mind)
{
    return cellset_has(&mind->safe, mind->refuge) ? "safe" : "semi-safe";
}

static void write_wet_times(Json *json, const World *world, const Mind *mind)
{
    json_array(json, "wet_at");
    for (int y = 0; y < world->height; y++) {
        json_array(json, NULL);
        for (int x = 0; x < world->width; x++) {
            int ticks = mind->wet_in[cell_at(x, y)];
            json_int_or_null(json, NULL, ticks != MIND_DRY, ticks);
        }
        json_close(json);
    }
    json_close(json);
}

static void write_route(Json *json, const Mind *mind)
{
    json_object(json, "route");
    json_int(json, "cost", mind->route_cost);
    json_int(json, "crate_cost", mind->crate_cost);
    json_array(json, "cells");
    for (int i = 0; i < mind->route_length; i++) {
        json_array(json, NULL);
        json_int(json, NULL, cell_x(mind->route[i]));
        json_int(json, NULL, cell_y(mind->route[i]));
        json_close(json);
    }
    json_close(json);
    json_close(json);
}

void explanation_write_json(const Explanation *explanation, FILE *stream)
{
    const Mind *mind = explanation->mind;
    Json json = json_begin(stream);
    write_wet_times(&json, explanation->world, mind);
    if (mind->refuge == NO_CELL) {
        json_null(&json, "refuge");
    } else {
        json_cell(&json, "refuge", mind->refuge);
        json_text(&json, "kind", refuge_kind(mind));
        json_close(&json);
    }
    json_bool(&json, "may_drop", mind->may_drop);
    if (has_route(explanation)) {
        write_route(&json, mind);
    } else {
        json_null(&json, "route");
    }
    json_close(&json);
}

static char sign_of(const Explanation *explanation, Cell cell)
{
    const Mind *mind = explanation->mind;
    if (cell == explanation->at) {
        return 'P';
    }
    if (world_has_balloon(explanation->world, cell)) {
        return '@';
    }
    if (cell == mind->refuge) {
        return 'R';
    }
    if (cell == explanation->goal) {
        return 'G';
    }
    Tile tile = explanation->world->tiles[cell];
    if (memchr(mind->route, cell, (size_t)mind->route_length)) {
        return tile_is_wood(tile) ? 'X' : '*';
    }
    return tile_sign(tile);
}

static void draw_board(const Explanation *explanation, FILE *stream)
{
    const World *world = explanation->world;
    (void)fputs("  ", stream);
    for (int x = 0; x < world->width; x++) {
        (void)fprintf(stream, "%*d", x == 0 ? 3 : 5, x);
    }
    for (int y = 0; y < world->height; y++) {
        (void)fprintf(stream, "\n%2d ", y);
        int gap = 1;
        for (int x = 0; x < world->width; x++) {
            int ticks = explanation->mind->wet_in[cell_at(x, y)];
            (void)fprintf(stream, "%*s%c", gap, "", sign_of(explanation, cell_at(x, y)));
            gap = 4 - (ticks == MIND_DRY ? 0 : fprintf(stream, "%d", ticks));
        }
    }
    (void)fputs("\n\nP player  @ balloon  R refuge  G goal  * route  X wood on the route\n"
                "A number is the ticks until that cell gets wet.\n\n",
                stream);
}

void explanation_draw(const Explanation *explanation, FILE *stream)
{
    const Mind *mind = explanation->mind;
    draw_board(explanation, stream);
    if (mind->refuge == NO_CELL) {
        (void)fputs("Refuge: none\n", stream);
    } else {
        (void)fprintf(stream, "Refuge: %d,%d (%s)\n", cell_x(mind->refuge), cell_y(mind->refuge),
                      refuge_kind(mind));
    }
    (void)fprintf(stream, "May drop here: %s\n", mind->may_drop ? "yes" : "no");
    if (has_route(explanation)) {
        (void)fprintf(stream, "Route: %d cells, cost %d (a crate costs %d)\n", mind->route_length,
                      mind->route_cost, mind->crate_cost);
    } else if (explanation->goal != NO_CELL) {
        (void)fputs("Route: there is no way\n", stream);
    }
}
