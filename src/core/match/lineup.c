#include "core/match/lineup.h"

#include "core/base/words.h"

#include <assert.h>
#include <string.h>

enum { WORD_SIZE = 64 };

const char *seat_kind_name(int kind)
{
    static const char *const NAMES[] = {"easy", "normal", "hard",  "expert",
                                        "idle", "random", "human", "remote"};
    return NAMES[kind];
}

/* The kinds that the arena offers: `remote` stands where the game has `human`. */
static const char *arena_kind_name(int kind)
{
    return seat_kind_name(kind == SEAT_HUMAN ? SEAT_REMOTE : kind);
}

void lineup_add(Lineup *lineup, SeatKind kind, int team, Character character)
{
    int seat = lineup->roster.seat_count++;
    assert(seat < MAX_SEATS);
    lineup->kinds[seat] = kind;
    lineup->roster.teams[seat] = (uint8_t)team;
    lineup->roster.characters[seat] = (uint8_t)character;
}

int lineup_team_count(const Lineup *lineup)
{
    int count = 0;
    for (int seat = 0; seat < lineup->roster.seat_count; seat++) {
        count = int_max(count, lineup->roster.teams[seat] + 1);
    }
    return count;
}

/* Copies the text up to the next separator, without spaces around it, and returns the rest. */
static const char *take_word(const char *text, char word[WORD_SIZE])
{
    text += strspn(text, " ");
    size_t span = strcspn(text, ",+:");
    size_t length = span < WORD_SIZE ? span : WORD_SIZE - 1;
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    memcpy(word, text, length);
    word[length] = '\0';
    return text + span;
}

static bool parse_seat(Lineup *lineup, const char **text, int team, SeatKind outsider, Error *error)
{
    char word[WORD_SIZE];
    int kind = 0;
    int character = CHARACTER_FROG;
    if (lineup->roster.seat_count == MAX_SEATS) {
        return error_set(error, ERROR_TOO_MANY_SEATS, ERROR_NUMBER(MAX_SEATS));
    }
    *text = take_word(*text, word);
    NameOf *name_of = outsider == SEAT_REMOTE ? arena_kind_name : seat_kind_name;
    if (!word_choose(word, "seat", name_of, SEAT_HUMAN + 1, &kind, error)) {
        return false;
    }
    if (**text == ':') {
        *text = take_word(*text + 1, word);
        if (!word_choose(word, "character", character_name, CHARACTER_COUNT, &character, error)) {
            return false;
        }
    }
    lineup_add(lineup, kind == SEAT_HUMAN ? outsider : (SeatKind)kind, team, (Character)character);
    return **text != ':' || error_set(error, ERROR_TWO_CHARACTERS);
}

bool lineup_parse(Lineup *lineup, const char *text, SeatKind outsider, Error *error)
{
    memset(lineup, 0, sizeof *lineup);
    for (int team = 0; parse_seat(lineup, &text, team, outsider, error); team += *text++ == ',') {
        if (*text == '\0') {
            return team > 0 || error_set(error, ERROR_ONE_TEAM);
        }
    }
    return false;
}
