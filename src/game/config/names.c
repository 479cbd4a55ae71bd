#include "game/config/names.h"

#include "core/base/words.h"

#include <string.h>

static const char *kept_name(const Settings *settings, int seat)
{
    return seat == 0 ? settings->name : settings->other_names[seat - 1];
}

static bool is_person(const Settings *settings, int seat)
{
    return settings->seating.seats[seat].player == PLAYER_PERSON;
}

const char *names_of_seat(const Settings *settings, int seat)
{
    const char *name = kept_name(settings, seat);
    for (int earlier = 0; earlier < seat; earlier++) {
        if (is_person(settings, earlier) && word_equals(kept_name(settings, earlier), name)) {
            return "";
        }
    }
    return name;
}

void names_give(Settings *settings, int seat, const char *name)
{
    SDL_utf8strlcpy(seat == 0 ? settings->name : settings->other_names[seat - 1], name, NAME_SIZE);
}

Lineup names_in_lineup(const Settings *settings, Lineup lineup)
{
    const char *names[MAX_SEATS] = {settings->name};
    for (int seat = 0, people = 0; seat < MAX_SEATS; seat++) {
        if (is_person(settings, seat)) {
            names[people++] = names_of_seat(settings, seat);
        }
    }
    memset(lineup.names, 0, sizeof lineup.names);
    for (int seat = 0, people = 0; seat < lineup.roster.seat_count; seat++) {
        const char *name = lineup.kinds[seat] == SEAT_HUMAN ? names[people++] : NULL;
        SDL_strlcpy(lineup.names[seat], name ? name : "", NAME_SIZE);
    }
    return lineup;
}

/* KNOWN_NAMES if it is not there. For "", it is the first free place. */
static int place_of(const Settings *settings, const char *name)
{
    int place = 0;
    while (place < KNOWN_NAMES && !word_equals(settings->known_names[place], name)) {
        place++;
    }
    return place;
}

static void remove_known(Settings *settings, int place)
{
    for (; place + 1 < KNOWN_NAMES; place++) {
        memcpy(settings->known_names[place], settings->known_names[place + 1], NAME_SIZE);
    }
    settings->known_names[KNOWN_NAMES - 1][0] = '\0';
}

static bool is_on_a_seat(const Settings *settings, const char *name)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (word_equals(kept_name(settings, seat), name)) {
            return true;
        }
    }
    return false;
}

void names_remember(Settings *settings, const char *name)
{
    if (name[0] == '\0' || place_of(settings, name) < KNOWN_NAMES) {
        return;
    }
    if (place_of(settings, "") == KNOWN_NAMES) {
        int oldest = 0;
        while (oldest + 1 < KNOWN_NAMES && is_on_a_seat(settings, settings->known_names[oldest])) {
            oldest++;
        }
        remove_known(settings, oldest);
    }
    SDL_utf8strlcpy(settings->known_names[place_of(settings, "")], name, NAME_SIZE);
}

void names_remember_seats(Settings *settings)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        names_remember(settings, kept_name(settings, seat));
    }
}

void names_forget(Settings *settings, const char *name)
{
    while (name[0] != '\0' && place_of(settings, name) < KNOWN_NAMES) {
        remove_known(settings, place_of(settings, name));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (word_equals(kept_name(settings, seat), name)) {
            names_give(settings, seat, "");
        }
    }
}

const char *names_step(const Settings *settings, const char *name, int step)
{
    /* The place past the last stands for no name. A file may have left gaps and repeats. */
    int place = name[0] == '\0' ? KNOWN_NAMES : place_of(settings, name);
    for (;;) {
        place = (place + step + KNOWN_NAMES + 1) % (KNOWN_NAMES + 1);
        if (place == KNOWN_NAMES) {
            return "";
        }
        const char *known = settings->known_names[place];
        if (known[0] != '\0' && place_of(settings, known) == place) {
            return known;
        }
    }
}
