/* While the game is a guest in a room, the settings hold its token and the invitation. So it gets
 * its seats back by joining again, even after a crash. They hold one place, so a place in another
 * room is put by, and put back when the game leaves this one. */
#include "game/screens/lobby/room_parts.h"

#include <string.h>

enum { HEX = 16 };

uint64_t room_look_for_place(RoomScreen *room, const App *app, const Invitation *where)
{
    char invitation[INVITATION_SIZE];
    char *rest = NULL;
    uint64_t token = SDL_strtoull(app->settings.place, &rest, HEX);
    invitation_format(invitation, where);
    bool is_here = rest[0] == '@' && strcmp(rest + 1, invitation) == 0;
    SDL_strlcpy(room->other_place, is_here ? "" : app->settings.place, sizeof room->other_place);
    return is_here ? token : 0;
}

void room_keep_place(App *app)
{
    Online *online = &app->online;
    uint64_t token = online_view(online)->welcome.token;
    if (online->wish.hosts || online->wish.saved_token == token) {
        return;
    }
    char text[INVITATION_SIZE];
    Invitation invitation = online_invitation(online);
    invitation_format(text, &invitation);
    (void)SDL_snprintf(app->settings.place, sizeof app->settings.place, "%" SDL_PRIx64 "@%s", token,
                       text);
    online->wish.saved_token = token;
    app_save_settings(app);
}

void room_give_up_place(const RoomScreen *room, App *app)
{
    const ClientView *view = online_view(&app->online);
    if (view && view->why_out.code != ERROR_CONNECTION_LOST) {
        SDL_strlcpy(app->settings.place, room->other_place, sizeof app->settings.place);
    }
}
