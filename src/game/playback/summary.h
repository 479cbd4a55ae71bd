/* A replay in a few words, in the player's language. */
#ifndef SOAK_PLAYBACK_SUMMARY_H
#define SOAK_PLAYBACK_SUMMARY_H

#include "core/replay/replay_file.h"
#include "game/app/app.h"

const char *summary_map_title(const App *app, const ReplayRound *round);
/* In local time. */
Phrase summary_date(const Lang *lang, const Replay *replay);
/* The team that won the match, or its only round; otherwise NO_TEAM. */
int summary_winner(const Replay *replay);
/* Such as "Red wins" or "Unfinished". */
Phrase summary_result(const Lang *lang, const Replay *replay);
/* The same with its numbers, such as "Red wins, 3 rounds of 4". */
Phrase summary_full_result(const Lang *lang, const Replay *replay);
/* Its mode and length, worded so that neither reads as a result: "Score mode · 1 min 22 s long". */
Phrase summary_facts(const Lang *lang, const Replay *replay);
/* For the viewer. The result comes first, since a long title is cut. */
Phrase summary_heading(const Lang *lang, const Replay *replay, const char *map_title);
/* Why a file cannot be played. */
const char *summary_fault(const Lang *lang, ReplayStatus status);

#endif
