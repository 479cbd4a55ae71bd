/* What the people at this machine are called. Each seat of the lobby keeps the name of whoever last
 * sat in it, and the first seat's is also the name online. The known names are those that a seat
 * can step through, which is how someone with a gamepad gets theirs. No name is "". */
#ifndef SOAK_CONFIG_NAMES_H
#define SOAK_CONFIG_NAMES_H

#include "game/config/settings.h"

/* None if a person in an earlier seat has the same, since records are kept by name. */
const char *names_of_seat(const Settings *settings, int seat);
void names_give(Settings *settings, int seat, const char *name);
/* The lineup with its people named after the lobby's, in order, and its bots with no name. */
Lineup names_in_lineup(const Settings *settings, Lineup lineup);

/* Makes it known, if need be in place of the oldest that no seat has. */
void names_remember(Settings *settings, const char *name);
/* Makes the seats' names known, which a file or the online menu may have set. */
void names_remember_seats(Settings *settings);
/* Takes it from the known ones, and from any seat. */
void names_forget(Settings *settings, const char *name);
/* The name one `step` on from this one, in a ring of the known ones and no name. */
const char *names_step(const Settings *settings, const char *name, int step);

#endif
