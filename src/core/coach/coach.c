#include "core/coach/coach.h"

#include "core/coach/way_search.h"
#include "core/coach/way_tidy.h"

#include <stdlib.h>
#include <string.h>

/* The hundredths of the work by which each stage must be over. What one leaves, the next has. */
enum { EXACT_SHARE = 4, FINE_SHARE = 54, ROUGH_SHARE = 68, LATER_SHARE = 88 };
enum { STEPS_TO_SPEED_UP = 4 };

typedef struct {
    Trial *trial;
    WaySearch *search;
    int most_work;
} Coach;

static void coach_close(Coach *coach)
{
    way_search_destroy(coach->search);
    free(coach->trial);
}

static bool coach_open(Coach *coach, const Incident *incident, int most_work)
{
    Trial *trial = malloc(sizeof *trial);
    *coach = (Coach){trial, way_search_create(trial, most_work), most_work};
    if (!trial || !coach->search) {
        coach_close(coach);
        return false;
    }
    trial_start(trial, incident);
    return true;
}

static int limit_of(const Coach *coach, int share)
{
    return coach->most_work / 100 * share;
}

/* The search drops no balloon of its own, so it must not stride over a recorded one, which may be
 * what opened the way. */
static int stride_back(const Incident *incident, int from, int ticks)
{
    int tick = from - 1;
    while (tick > int_max(from - ticks, incident->first.tick) &&
           !incident_inputs(incident, tick - 1)[incident->seat].drop) {
        tick--;
    }
    return tick;
}

/* Goes back from `*doomed`, the earliest tick known to have no way out, and keeps that true. */
static WayResult go_back(Coach *coach, Grain grain, int share, int *doomed, Way *way)
{
    int first = coach->trial->incident->first.tick;
    WayResult result = WAY_NONE;
    while (result == WAY_NONE && *doomed > first) {
        int tick = stride_back(coach->trial->incident, *doomed, grain.ticks);
        result = way_search_from(coach->search, tick, grain, limit_of(coach, share), way);
        *doomed = result == WAY_NONE ? tick : *doomed;
    }
    return result;
}

/* Starts the way later for as long as one is found, in strides that grow while that goes well.
 * WAY_NONE if the tick after its start has none. */
static WayResult go_later(Coach *coach, Grain grain, int doomed, Way *way)
{
    for (int found = 0; way->from + 1 < doomed;) {
        int tick = int_min(way->from + (1 << found / STEPS_TO_SPEED_UP), doomed - 1);
        way_search_follow(coach->search, way);
        WayResult result =
            way_search_from(coach->search, tick, grain, limit_of(coach, LATER_SHARE), way);
        if (result == WAY_UNKNOWN) {
            return result;
        }
        found = result == WAY_FOUND ? found + 1 : 0;
        doomed = result == WAY_FOUND ? doomed : tick;
    }
    return WAY_NONE;
}

/* For a seat that was shut in long before, with too many ways to pace about to try them all. */
static void estimate(Coach *coach, int surely_doomed, Advice *advice)
{
    int doomed = surely_doomed;
    WayResult result = go_back(coach, GRAIN_FINE, FINE_SHARE, &doomed, &advice->way);
    if (result == WAY_UNKNOWN) {
        result = go_back(coach, GRAIN_ROUGH, ROUGH_SHARE, &doomed, &advice->way);
    } else if (result == WAY_NONE) {
        /* To say that there was no way is the worst mistake, so look again. */
        doomed = surely_doomed;
        result = go_back(coach, GRAIN_FINEST, ROUGH_SHARE, &doomed, &advice->way);
    }
    if (result == WAY_UNKNOWN) {
        result = way_search_from(coach->search, coach->trial->incident->first.tick, GRAIN_ROUGH,
                                 limit_of(coach, LATER_SHARE), &advice->way);
    }
    advice->has_way = result == WAY_FOUND;
    if (advice->has_way) {
        (void)go_later(coach, GRAIN_FINE, surely_doomed, &advice->way);
        advice->is_proven = go_later(coach, GRAIN_EXACT, surely_doomed, &advice->way) == WAY_NONE;
    } else {
        result = go_back(coach, GRAIN_EXACT, LATER_SHARE, &surely_doomed, &advice->way);
        advice->has_way = result == WAY_FOUND;
        advice->is_proven = result != WAY_UNKNOWN;
    }
}

bool coach_advise(const Incident *incident, int most_work, Advice *advice)
{
    Coach coach;
    if (!coach_open(&coach, incident, most_work)) {
        return false;
    }
    int doomed = incident->caught_at;
    *advice = (Advice){0};
    WayResult result = go_back(&coach, GRAIN_EXACT, EXACT_SHARE, &doomed, &advice->way);
    advice->has_way = result == WAY_FOUND;
    advice->is_proven = result != WAY_UNKNOWN;
    if (result == WAY_UNKNOWN) {
        estimate(&coach, doomed, advice);
    }
    if (advice->has_way) {
        way_tidy(coach.trial, &advice->way, most_work);
    }
    coach_close(&coach);
    return true;
}

bool coach_start_sooner(const Incident *incident, const Way *way, int ticks, Way *sooner)
{
    Coach coach;
    if (!coach_open(&coach, incident, COACH_WORK)) {
        return false;
    }
    /* Doing as was recorded until the last chance is always one way, though seldom the plainest. */
    int lead = int_min(ticks, way->from - incident->first.tick);
    *sooner = (Way){.from = way->from - lead, .length = way->length + lead};
    for (int i = 0; i < lead; i++) {
        sooner->inputs[i] = incident_inputs(incident, sooner->from + i)[incident->seat];
    }
    memcpy(&sooner->inputs[lead], way->inputs, (size_t)way->length * sizeof(Input));
    way_search_follow(coach.search, sooner);
    way_search_follow(coach.search, way);
    (void)way_search_from(coach.search, sooner->from, GRAIN_FINE, limit_of(&coach, ROUGH_SHARE),
                          sooner);
    way_tidy(coach.trial, sooner, COACH_WORK);
    coach_close(&coach);
    return true;
}
