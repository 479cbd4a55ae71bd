#include "core/coach/way_tidy.h"

#include "core/sim/player.h"

#include <string.h>

typedef enum { EDIT_CUT, EDIT_JOIN_BEFORE, EDIT_JOIN_AFTER, EDIT_SWAP, EDIT_COUNT } Edit;

static int leg_end(const Way *way, int start)
{
    int end = start;
    while (end < way->length && input_equals(way->inputs[end], way->inputs[start])) {
        end++;
    }
    return end;
}

/* From here on it only stands still. */
static int rest_start(const Way *way)
{
    int start = way->length;
    while (start > 0 && input_equals(way->inputs[start - 1], (Input){0})) {
        start--;
    }
    return start;
}

int way_leg_count(const Way *way)
{
    int count = 0;
    for (int start = 0, end = rest_start(way); start < end; start = leg_end(way, start)) {
        count++;
    }
    return count;
}

static void fill(Way *way, int start, int end, Input input)
{
    for (int i = start; i < int_min(end, way->length); i++) {
        way->inputs[i] = input;
    }
}

static void edit_leg(Way *way, int start, Edit edit)
{
    int end = leg_end(way, start);
    int next_end = leg_end(way, end);
    Input own = way->inputs[start];
    Input after = end < way->length ? way->inputs[end] : (Input){0};
    if (edit == EDIT_CUT) {
        memmove(&way->inputs[start], &way->inputs[end], (size_t)(way->length - end) * sizeof own);
        fill(way, way->length - (end - start), way->length, (Input){0});
    } else if (edit == EDIT_JOIN_BEFORE) {
        fill(way, start, end, (Input){.move = way->inputs[int_max(start - 1, 0)].move});
    } else if (edit == EDIT_JOIN_AFTER) {
        fill(way, start, end, (Input){.move = after.move});
    } else {
        fill(way, start, next_end, own);
        fill(way, start, start + next_end - end, after);
    }
}

/* Returns whether it did. */
static bool lose_legs(Trial *trial, Way *way, int work_limit)
{
    int legs_at_first = way_leg_count(way);
    int legs = legs_at_first;
    for (int start = 0; start < rest_start(way); start = leg_end(way, start)) {
        for (Edit edit = 0; edit < EDIT_COUNT && trial->work < work_limit; edit++) {
            Way other = *way;
            edit_leg(&other, start, edit);
            if (way_leg_count(&other) < legs && trial_way_works(trial, &other)) {
                *way = other;
                legs = way_leg_count(way);
            }
        }
    }
    return legs < legs_at_first;
}

/* Whether it works to follow the way for `kept` ticks, go straight on for `more`, and stop. */
static bool try_stopping(Trial *trial, Way *way, int kept, int more)
{
    Way other = *way;
    fill(&other, kept, other.length, (Input){0});
    fill(&other, kept, kept + more, (Input){.move = way->inputs[int_max(kept - 1, 0)].move});
    if (!trial_way_works(trial, &other)) {
        return false;
    }
    *way = other;
    return true;
}

static int ticks_to_middle(const World *world, const Player *player)
{
    Cell cell = player_cell(player);
    int ahead = (cell_centre_x(cell) - player->x) * direction_dx(player->facing) +
                (cell_centre_y(cell) - player->y) * direction_dy(player->facing);
    return int_max(ahead, 0) / player_speed(world, player);
}

static void stop_early(Trial *trial, Way *way, int work_limit)
{
    World world = *trial_recorded(trial, way->from);
    const Player *player = &world.players[trial->incident->seat];
    int end = rest_start(way);
    for (int kept = 1; kept <= end && !world.is_over && trial->work < work_limit; kept++) {
        Cell before = player_cell(player);
        Input input = way->inputs[kept - 1];
        (void)trial_tick(trial, &world, input);
        bool ends_leg = kept == end || !input_equals(input, way->inputs[kept]);
        if (player_cell(player) == before && (!ends_leg || input_equals(input, (Input){0}))) {
            continue;
        }
        if (try_stopping(trial, way, kept, ticks_to_middle(&world, player)) ||
            try_stopping(trial, way, kept, 0)) {
            return;
        }
    }
}

void way_tidy(Trial *trial, Way *way, int work_limit)
{
    if (try_stopping(trial, way, 0, 0)) {
        return;
    }
    stop_early(trial, way, (trial->work + work_limit) / 2);
    for (bool has_changed = true; has_changed;) {
        has_changed = lose_legs(trial, way, work_limit);
    }
    stop_early(trial, way, work_limit);
}
