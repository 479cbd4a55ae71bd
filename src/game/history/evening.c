#include "game/history/evening.h"

#include "core/base/words.h"

#include <string.h>

/* Their place in the evening's list, or its count if they have won nothing yet. */
static int look_up(const Evening *evening, const Lineup *lineup, SeatMask local, int seat,
                   EveningPerson *person)
{
    *person = (EveningPerson){.is_local = seat_in(local, seat)};
    memcpy(person->name, lineup->names[seat], NAME_SIZE);
    for (int before = 0; before < seat; before++) {
        person->namesakes += lineup->kinds[before] == SEAT_HUMAN &&
                             seat_in(local, before) == person->is_local &&
                             word_equals(lineup->names[before], person->name);
    }
    for (int i = 0; i < evening->count; i++) {
        const EveningPerson *known = &evening->people[i];
        if (known->is_local == person->is_local && known->namesakes == person->namesakes &&
            word_equals(known->name, person->name)) {
            *person = *known;
            return i;
        }
    }
    return evening->count;
}

void evening_add(Evening *evening, const Lineup *lineup, SeatMask local, int team, int matches,
                 int rounds)
{
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        if (lineup->kinds[seat] == SEAT_HUMAN && lineup->roster.teams[seat] == team) {
            EveningPerson person;
            int index =
                int_min(look_up(evening, lineup, local, seat, &person), EVENING_MOST_PEOPLE - 1);
            person.matches += matches;
            person.rounds += rounds;
            evening->count = int_max(evening->count, index + 1);
            memmove(&evening->people[1], &evening->people[0], (size_t)index * sizeof person);
            evening->people[0] = person;
        }
    }
}

static bool is_ahead(const EveningPerson *one, const EveningPerson *other)
{
    return one->matches != other->matches ? one->matches > other->matches
                                          : one->rounds > other->rounds;
}

static void insert(EveningLine lines[], int count, EveningLine line)
{
    for (; count > 0 && is_ahead(&line.person, &lines[count - 1].person); count--) {
        lines[count] = lines[count - 1];
    }
    lines[count] = line;
}

int evening_lines(const Evening *evening, const Lineup *lineup, SeatMask local,
                  EveningLine lines[MAX_SEATS])
{
    bool is_seated[EVENING_MOST_PEOPLE + 1] = {false};
    int count = 0;
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        if (lineup->kinds[seat] == SEAT_HUMAN) {
            EveningLine line = {.seat = seat};
            is_seated[look_up(evening, lineup, local, seat, &line.person)] = true;
            insert(lines, count++, line);
        }
    }
    for (int i = 0; i < evening->count && count > 0 && count < EVENING_FEW_LINES; i++) {
        if (!is_seated[i] && evening->people[i].name[0] != '\0') {
            insert(lines, count++, (EveningLine){evening->people[i], NO_SEAT});
        }
    }
    return count;
}
