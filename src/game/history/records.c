#include "game/history/records.h"

#include "core/base/words.h"

#include <stdio.h>
#include <string.h>

enum { NO_BOT = -1 };

typedef struct {
    int size;
    int strongest; /* a Level, or NO_BOT */
    bool has_outsider;
} Side;

static Side side_of(const Lineup *lineup, int team)
{
    Side side = {.strongest = NO_BOT};
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        SeatKind kind = lineup->kinds[seat];
        if (lineup->roster.teams[seat] != team) {
            continue;
        }
        side.size++;
        side.has_outsider |= kind == SEAT_HUMAN || kind == SEAT_REMOTE;
        if (seat_kind_is_agent(kind)) {
            side.strongest = int_max(side.strongest, (int)seat_kind_level(kind));
        }
    }
    return side;
}

RecordNewsKind records_judge(const Lineup *lineup, int seat, int champion, Outcome *outcome)
{
    int own_team = lineup->roster.teams[seat];
    Side own = side_of(lineup, own_team);
    Side rival = {.strongest = NO_BOT};
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (team == own_team) {
            continue;
        }
        Side side = side_of(lineup, team);
        if (side.has_outsider) {
            return RECORD_NO_NEWS;
        }
        if (side.strongest > rival.strongest ||
            (side.strongest == rival.strongest && side.size > rival.size)) {
            rival = side;
        }
    }
    if (rival.strongest == NO_BOT) {
        return RECORD_NO_NEWS;
    }
    if (own.size > rival.size || own.strongest > rival.strongest) {
        return RECORD_UNEVEN;
    }
    *outcome = (Outcome){.level = (Level)rival.strongest, .has_won = champion == own_team};
    memcpy(outcome->name, lineup->names[seat], NAME_SIZE);
    return outcome->name[0] != '\0' ? RECORD_COUNTED : RECORD_NO_NAME;
}

RecordHolder *records_holder(Records *records, const char *name)
{
    for (int i = 0; i < records->count; i++) {
        if (word_equals(records->people[i].name, name)) {
            return &records->people[i];
        }
    }
    if (records->count == RECORDS_MOST_PEOPLE) {
        return NULL;
    }
    RecordHolder *holder = &records->people[records->count++];
    (void)snprintf(holder->name, sizeof holder->name, "%s", name);
    return holder;
}

RecordNews records_add(Records *records, const Outcome *outcome)
{
    if (records->is_too_new) {
        return (RecordNews){.kind = RECORD_NO_NEWS};
    }
    RecordHolder *holder = records_holder(records, outcome->name);
    if (!holder) {
        return (RecordNews){.kind = RECORD_NO_ROOM};
    }
    Record *record = &holder->against[outcome->level];
    int *count = outcome->has_won ? &record->won : &record->lost;
    *count = int_min(*count + 1, RECORD_MOST_MATCHES);
    record->streak = outcome->has_won ? int_min(record->streak + 1, record->won) : 0;
    RecordNewsKind kind = RECORD_COUNTED;
    if (outcome->has_won && record->won == 1) {
        kind = RECORD_FIRST_WIN;
    } else if (record->streak > int_max(record->best_streak, 1)) {
        kind = RECORD_BEST_STREAK;
    }
    record->best_streak = int_max(record->best_streak, record->streak);
    return (RecordNews){kind, outcome->level, *record};
}
