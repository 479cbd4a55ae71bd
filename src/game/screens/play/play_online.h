/* What a match in a room adds to the play screen: people's names, emotes, and how the link is. */
#ifndef SOAK_PLAY_PLAY_ONLINE_H
#define SOAK_PLAY_PLAY_ONLINE_H

#include "game/screens/play/play_state.h"

/* Call when the screen opens, and after each tick of its session. */
void play_online_follow(Play *play, App *app);
void play_online_handle(const Play *play, App *app, const UiEvent *event);
/* Empty if there is nothing to say. */
Phrase play_online_caption(const Play *play, const App *app);
/* Why the room is gone, or how many are waiting in its lobby; or nothing. */
Phrase play_online_after_match(const App *app);
void play_online_add_to_hud(const Play *play, const App *app, MatchHud *hud);

#endif
