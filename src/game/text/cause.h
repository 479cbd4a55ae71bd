/* Why a file could not be read or saved, in the player's language. The parsers and the file
 * functions know no language: they give a cause in English, which goes to standard error as it is.
 * The causes that a player may well meet are recognised here, and any other is shown unchanged. */
#ifndef SOAK_TEXT_CAUSE_H
#define SOAK_TEXT_CAUSE_H

#include "game/text/lang.h"

/* Such as "line 6, column 4: a sign is unknown". Whatever of the place is not known is left out. */
Phrase cause_phrase(const Lang *lang, const Error *error);

#endif
