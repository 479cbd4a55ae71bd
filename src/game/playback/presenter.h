/* A session with its picture and its sound. Every match on screen is one of these: in play, in a
 * replay, behind the title and in the help pages. */
#ifndef SOAK_PLAYBACK_PRESENTER_H
#define SOAK_PLAYBACK_PRESENTER_H

#include "core/replay/replay_player.h"
#include "game/app/app.h"
#include "game/draw/hud/match_hud.h"
#include "session/session.h"

/* All zeros presents nothing yet. */
typedef struct {
    Session *session;
    const SessionFrame *frame; /* the session's */
    Scene *scene;
    int cuts_shown;
} Presenter;

/* Takes the session over, and closes the one before. NULL counts as out of memory. */
void presenter_show(Presenter *presenter, Session *session);
void presenter_close(Presenter *presenter);

/* Ticks the session, and follows it. With NULL for `audio` it is silent. */
void presenter_tick(Presenter *presenter, const Input local[], Audio *audio);
/* Call after making the session jump in any other way: it starts the picture afresh. */
void presenter_follow_cut(Presenter *presenter);
/* The same after a jump within this replay, from which it learns why each seat is out. */
void presenter_follow_seek(Presenter *presenter, const ReplayPlayer *player);

/* What the session knows of the screen round the board, for the caller to add to and draw. */
MatchHud presenter_hud(const Presenter *presenter, const App *app);

#endif
