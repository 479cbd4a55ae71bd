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
/* Why a file cannot be played. */
const char *summary_fault(const Lang *lang, ReplayStatus status);

#endif
