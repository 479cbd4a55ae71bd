/* The coach after a round: whether it has anything to say, and about whom. */
#ifndef SOAK_PLAY_PLAY_COACH_H
#define SOAK_PLAY_PLAY_COACH_H

#include "game/screens/play/play_state.h"
#include "game/screens/shared/coach_button.h"

/* Whether a person at this machine was caught in the round, or after the last one, in the match.
 * Where nobody here plays, any seat counts. It plays the recording through, so ask once. */
bool play_coach_is_offered(const Play *play);
/* Opens at the latest catch of whoever pressed. */
void play_coach_open(const Play *play, App *app, const UiEvent *asked_by);

#endif
