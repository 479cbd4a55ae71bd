#include "arena/venue.h"

#include "arena/commands.h"
#include "arena/output.h"
#include "common/assets.h"

#include <stdlib.h>

ExitStatus venue_open(Venue *venue, const MatchFlags *flags, int seat_count)
{
    char assets[PATH_SIZE];
    Error error;
    *venue = (Venue){.first_seed = flags->has_seed ? flags->seed : DEFAULT_SEED};
    venue->rules = match_flags_rules(flags, rules_default());
    if (!assets_find(assets, &error)) {
        return output_failure(NULL, &error);
    }
    catalog_load(&venue->catalog, ARENA_PROGRAM, assets, NULL);
    ExitStatus status = catalog_choose(&venue->catalog, flags->map ? flags->map : MAP_ALL,
                                       seat_count, &venue->choice, &error);
    venue->arbiter = calloc(1, sizeof *venue->arbiter);
    if (status != STATUS_OK) {
        report_error(ARENA_PROGRAM, venue->choice.file, &error);
    } else if (!venue->arbiter) {
        error_set(&error, "out of memory");
        status = output_failure(NULL, &error);
    }
    if (status != STATUS_OK) {
        venue_close(venue);
    }
    return status;
}

void venue_close(Venue *venue)
{
    catalog_free(&venue->catalog);
    free(venue->arbiter);
    venue->arbiter = NULL;
}

void venue_start_round(Venue *venue, const Lineup *lineup, int round)
{
    venue->seed = venue->first_seed + (uint64_t)round;
    catalog_pick(&venue->catalog, &venue->choice, venue->seed, lineup->roster.seat_count,
                 &venue->map);
    arbiter_start(venue->arbiter, &venue->map.map, lineup, &venue->rules, venue->seed);
}

Lineup lineup_of_rivals(SeatKind first, SeatKind second, int size)
{
    Lineup lineup = {0};
    for (int seat = 0; seat < 2 * size; seat++) {
        lineup_add(&lineup, seat < size ? first : second, seat / size, CHARACTER_FROG);
    }
    return lineup;
}
