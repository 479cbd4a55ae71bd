#include "core/ai/plan/stuck_detector.h"

#include <limits.h>

void stuck_detector_reset(StuckDetector *stuck, int now)
{
    *stuck = (StuckDetector){
        .gained_at = now, .dropped_at = now, .nearest_cost = INT_MAX, .confined_since = now};
}

void stuck_detector_watch(StuckDetector *stuck, const Situation *situation, int route_cost)
{
    if (situation->cell != stuck->recent_cells[0]) {
        if (situation->cell != stuck->recent_cells[1]) {
            stuck->confined_since = situation->now;
        }
        stuck->recent_cells[1] = stuck->recent_cells[0];
        stuck->recent_cells[0] = situation->cell;
    }
    if (route_cost < stuck->nearest_cost) {
        stuck->nearest_cost = route_cost;
        stuck->gained_at = situation->now;
    }
}

void stuck_detector_note_pickup(StuckDetector *stuck, int now)
{
    stuck->gained_at = now;
    stuck->nearest_cost = INT_MAX;
}

void stuck_detector_note_drop(StuckDetector *stuck, int now)
{
    stuck->gained_at = stuck->dropped_at = now;
    stuck->nearest_cost = INT_MAX;
}
