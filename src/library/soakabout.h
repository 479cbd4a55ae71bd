/* Soakabout as a library, for writing bots that look ahead.
 *
 * A round is the real thing, with our bots in some seats and yours in the rest. A position is what
 * one seat knows of it: a copy without the secrets, which you can read, copy again and step.
 *
 * This header is public: later releases add to it, and change nothing. A handle may be used from
 * any thread, but from one at a time. Seats, teams and cells count from 0; times are in ticks. */
#ifndef SOAKABOUT_H
#define SOAKABOUT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct SoakRound SoakRound;
typedef struct SoakPosition SoakPosition;

enum {
    SOAK_MAX_SEATS = 8,
    SOAK_TICKS_PER_SECOND = 60,
    SOAK_CELL_UNITS = 300,
    SOAK_ERROR_SIZE = 600,
    SOAK_NONE = -1 /* the answer for nobody, and to a question that has none */
};

/* What a seat presses for a tick: at most one direction, plus SOAK_DROP and SOAK_USE. */
enum { SOAK_STAY, SOAK_UP, SOAK_RIGHT, SOAK_DOWN, SOAK_LEFT, SOAK_DROP = 8, SOAK_USE = 16 };

/* `teams` is as for --teams, with `remote` for your seats: "remote+normal,hard+hard".
 * `map` is the text of a map file, or NULL for one generated from the seed.
 * `settings` is as for --set, with commas between, "mode=paint,items=basic"; or NULL.
 * Returns NULL on failure, with the cause in `error` unless that is NULL. */
SoakRound *soak_round_start(const char *teams, const char *map, const char *settings, uint64_t seed,
                            char error[SOAK_ERROR_SIZE]);
void soak_round_free(SoakRound *round);
/* Plays a tick. `keys` has an entry for each seat, of which only yours are read; NULL presses none.
 */
void soak_round_step(SoakRound *round, const int keys[]);
/* Makes the position what one of your seats knows. Crates hold nothing, chance falls otherwise,
 * what a bush hides is left out, and a hidden player stands where they were last seen or heard. A
 * bush that would not let the seat in holds a balloon, whose owner and fuse are a guess. Returns 0,
 * and changes nothing, for a seat that is not yours. */
int soak_round_view(const SoakRound *round, int seat, SoakPosition *position);

/* An empty position, whose round is over. NULL if memory is out. */
SoakPosition *soak_position_create(void);
void soak_position_free(SoakPosition *position);
void soak_position_copy(SoakPosition *to, const SoakPosition *from);
/* Plays a tick by the game's own rules, with an entry of `keys` for each seat, or NULL for none.
 * As in a round, the keys of one who is out count only with revenge=all. */
void soak_position_step(SoakPosition *position, const int keys[]);

typedef enum {
    SOAK_TICK,
    SOAK_TIME_LEFT,
    SOAK_IS_OVER,
    SOAK_WINNER, /* a team, or SOAK_NONE */
    SOAK_LEADER, /* the team that would win if time ran out now, or SOAK_NONE */
    SOAK_WIDTH,
    SOAK_HEIGHT,
    SOAK_SEATS,
    SOAK_BALLOONS
} SoakRoundFact;

typedef enum {
    SOAK_CELL_SIGN,    /* a character, as in a map; '~' for the sea */
    SOAK_CELL_IS_OPEN, /* neither a block nor a balloon is on it */
    SOAK_CELL_WET_FOR, /* 0 if it is dry */
    SOAK_CELL_ITEM,    /* see soak_item_name */
    SOAK_CELL_HAS_PEEL,
    SOAK_CELL_HAS_PEARL,
    SOAK_CELL_PAINT, /* a team, or SOAK_NONE */
    SOAK_CELL_BASE   /* likewise */
} SoakCellFact;

enum { SOAK_FREE, SOAK_TRAPPED, SOAK_OUT };

typedef enum {
    SOAK_PLAYER_TEAM,
    SOAK_PLAYER_SCORE, /* their team's points, floor or pearls */
    SOAK_PLAYER_STATE, /* SOAK_FREE, SOAK_TRAPPED or SOAK_OUT */
    SOAK_PLAYER_X,     /* their centre, in units */
    SOAK_PLAYER_Y,
    SOAK_PLAYER_IS_HIDDEN, /* in a bush; for another's seat, the place is then a guess */
    SOAK_PLAYER_FACING,
    SOAK_PLAYER_BALLOONS_LEFT,
    SOAK_PLAYER_RANGE,
    SOAK_PLAYER_SPEED, /* units a tick */
    SOAK_PLAYER_CAN_KICK,
    SOAK_PLAYER_HAS_GLOVE,
    SOAK_PLAYER_HELD, /* an item */
    SOAK_PLAYER_MOUNT,
    SOAK_PLAYER_IS_CAPTAIN,
    SOAK_PLAYER_HAS_PEARL
} SoakPlayerFact;

typedef enum {
    SOAK_BALLOON_X, /* its cell */
    SOAK_BALLOON_Y,
    SOAK_BALLOON_OWNER,
    SOAK_BALLOON_RANGE,
    SOAK_BALLOON_FUSE
} SoakBalloonFact;

/* Each gives SOAK_NONE for a cell, seat, balloon or fact that does not exist. */
int soak_ask(const SoakPosition *position, SoakRoundFact fact);
int soak_ask_cell(const SoakPosition *position, int x, int y, SoakCellFact fact);
int soak_ask_player(const SoakPosition *position, int seat, SoakPlayerFact fact);
int soak_ask_balloon(const SoakPosition *position, int index, SoakBalloonFact fact);

/* Such as "needle". NULL for 0, which is no item, and for any other number that is none. */
const char *soak_item_name(int item);

#ifdef __cplusplus
}
#endif

#endif
