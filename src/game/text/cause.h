/* Why something failed, in the player's language. Standard error always gets the English. */
#ifndef SOAK_TEXT_CAUSE_H
#define SOAK_TEXT_CAUSE_H

#include "game/text/lang.h"

/* The cause alone. */
Phrase cause_words(const Lang *lang, const Error *error);
/* The same, to stand by itself: with a capital and a full stop, in a language that has them. */
Phrase cause_sentence(const Lang *lang, const Error *error);
/* With as much of its place as is known, such as "line 6, column 4: unknown sign". */
Phrase cause_phrase(const Lang *lang, const Error *error);
/* As report_format, such as "settings.ini:2: unknown key". `file` may be NULL. */
Phrase cause_in_file(const Lang *lang, const char *file, const Error *error);

#endif
