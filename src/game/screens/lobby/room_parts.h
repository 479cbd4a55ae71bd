/* The inside of the room screen, for its files and its tests. */
#ifndef SOAK_LOBBY_ROOM_PARTS_H
#define SOAK_LOBBY_ROOM_PARTS_H

#include "game/screens/lobby/lobby_panel.h"
#include "game/screens/lobby/lobby_seats.h"
#include "game/ui/text_field.h"

enum { ID_CHAT = 50, ID_INVITATION, ID_OPTIONS };

/* A change shows at once. For a moment it outranks what the room says, which is a round trip old,
 * or quick presses would each step on from a stale value. */
typedef struct {
    RoomState state;
    long seat_held_until[MAX_SEATS], rules_held_until, map_held_until, ready_held_until; /* ticks */
} ShownRoom;

typedef struct {
    Screen screen;
    Menu menu;
    bool is_in;
    int self; /* a member */
    ShownRoom shown;
    MapPreview map;
    bool is_choosing_map;
    float changed_at[MAX_SEATS];
    int member_to_remove, device_to_seat;

    TextField name, chat;
    int named_seat;
    int64_t chat_heard;
} RoomScreen;

/* room_seats.c */
long room_hold_end(const App *app);
/* Takes in the room's newest state, with a sound for whoever has come or gone. */
void room_follow(RoomScreen *room, App *app);
SeatCards room_cards(const RoomScreen *room, const App *app);
void room_sit(App *app, int device);
/* For a key, which may only have been meant for the chat. */
void room_ask_to_sit(RoomScreen *room, App *app, int device);
void room_step_seat(RoomScreen *room, App *app, int number, SeatPart part, int step);
void room_empty_seat(RoomScreen *room, App *app, int number);
void room_split_teams(RoomScreen *room, App *app, int team_count);
void room_rename(RoomScreen *room, App *app);

/* room_place.c */
/* 0 unless the settings hold a place in that room. */
uint64_t room_saved_token(const App *app, const Invitation *where);
/* Call while it is in the room. */
void room_keep_place(App *app);
/* Call before leaving. A place that was lost with the connection stays. */
void room_give_up_place(App *app);

/* room_chat.c */
void room_chat_set_up(RoomScreen *room);
/* Sounds for new lines, and shows the last as a notice if the lobby is out of sight. */
void room_chat_follow(RoomScreen *room, App *app);
void room_chat_list(RoomScreen *room);
void room_chat_type(RoomScreen *room, App *app, const UiEvent *event);
void room_chat_draw(const RoomScreen *room, App *app);
/* The name or, for someone who gave none, "Player 2" by the first of the seats, or "Guest". */
Phrase room_call(const App *app, const char *name, SeatMask seats);

/* room_options.c */
void room_options_open(App *app);
void room_copy_invitation(App *app);
/* Asks first. `answered` should call room_remove_if_sure. */
void room_ask_to_remove(App *app, int member, void (*answered)(Screen *, App *, int));
void room_remove_if_sure(App *app, int member, int answer);

#endif
