#include "net/client/event_filter.h"

/* How far an event may move in time and still be the one that was shown. */
enum { MOST_SLIP_STEPS = TICKS_PER_SECOND / 2 };

static bool waits_for_confirmation(const Event *event)
{
    bool is_scattered = event->type == EVENT_ITEM_APPEARED && event->source != NO_CELL;
    return event->type == EVENT_PLAYER_OUT || event->type == EVENT_POINT_SCORED ||
           event->type == EVENT_OVERTIME || event->type == EVENT_ROUND_OVER || is_scattered;
}

/* What a seat does is the same deed even if a correction has moved it a cell. */
static bool is_same(const Event *a, const Event *b)
{
    int leeway = a->seat == NO_SEAT || a->type == EVENT_BALLOON_BURST ? 0 : 1;
    return a->type == b->type && a->seat == b->seat && cell_distance(a->cell, b->cell) <= leeway;
}

static void show(Events *fresh, const Event *event)
{
    if (fresh->count < MAX_EVENTS) {
        fresh->list[fresh->count++] = *event;
    }
}

void event_filter_undo(EventFilter *filter, int step)
{
    for (ShownEvent *shown = filter->list; shown < filter->list + filter->count; shown++) {
        shown->is_undone = shown->is_undone || shown->step >= step;
    }
}

static bool was_shown(EventFilter *filter, int step, const Event *event)
{
    for (ShownEvent *shown = filter->list; shown < filter->list + filter->count; shown++) {
        if (shown->is_undone && int_abs(shown->step - step) <= MOST_SLIP_STEPS &&
            is_same(&shown->event, event)) {
            *shown = (ShownEvent){*event, step, false};
            return true;
        }
    }
    return false;
}

void event_filter_predicted(EventFilter *filter, int step, const Events *events, Events *fresh)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (!waits_for_confirmation(event) && !was_shown(filter, step, event) &&
            filter->count < FILTER_EVENTS) {
            filter->list[filter->count++] = (ShownEvent){*event, step, false};
            show(fresh, event);
        }
    }
}

void event_filter_confirmed(EventFilter *filter, int step, const Events *events, Events *fresh)
{
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (waits_for_confirmation(event)) {
            show(fresh, event);
        }
    }
    int kept = 0;
    for (int i = 0; i < filter->count; i++) {
        if (filter->list[i].step > step - MOST_SLIP_STEPS) {
            filter->list[kept++] = filter->list[i];
        }
    }
    filter->count = kept;
}
