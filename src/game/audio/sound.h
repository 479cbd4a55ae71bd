/* Every sound effect, with the name of its file and how it shares the mix with others. */
#ifndef SOAK_AUDIO_SOUND_H
#define SOAK_AUDIO_SOUND_H

#include <stdbool.h>

typedef enum Sound {
    SOUND_NONE,

    /* Screens play these. */
    SOUND_MENU_MOVE,
    SOUND_MENU_CONFIRM,
    SOUND_MENU_BACK,
    SOUND_MENU_CHANGE,
    SOUND_MENU_JOIN,
    SOUND_MENU_LEAVE,
    SOUND_MENU_ERROR,
    SOUND_EDITOR_PAINT,
    SOUND_COUNTDOWN,
    SOUND_GO,
    SOUND_ROUND_WON,
    SOUND_ROUND_LOST,
    SOUND_ROUND_DRAWN,
    SOUND_MATCH_WON,

    /* These follow from how a round stands. */
    SOUND_LEAD_CHANGE,
    SOUND_PAINT_SPLAT,

    /* The world's events play these. */
    SOUND_DROP,
    SOUND_BURST,
    SOUND_CRATE_BREAK,
    SOUND_ITEM_APPEAR,
    SOUND_ITEM_FALL,
    SOUND_PICKUP,
    SOUND_PICKUP_BIG,
    SOUND_CURSE,
    SOUND_ITEM_WASHED,
    SOUND_KICK,
    SOUND_THROW,
    SOUND_LAND,
    SOUND_TRAPPED,
    SOUND_RESCUED,
    SOUND_NEEDLE,
    SOUND_POPPED,
    SOUND_BUBBLE_TIMEOUT,
    SOUND_RETURN,
    SOUND_SHIELD,
    SOUND_DART,
    SOUND_PEEL_LAID,
    SOUND_SLIP,
    SOUND_SCRAPE,
    SOUND_PIPE,
    SOUND_MOUNT,
    SOUND_MOUNT_LOST,
    SOUND_BOX_PUSH,
    SOUND_BUSH_RUSTLE,
    SOUND_BUSH_CLEARED,
    SOUND_GULL,
    SOUND_TIDE_ALARM,
    SOUND_FLOOD,
    SOUND_DROWNED,
    SOUND_BALLOON_SUNK,
    SOUND_POINT,
    SOUND_POINT_LOST,
    SOUND_OVERTIME,
    SOUND_RIM_MOUNT,
    SOUND_LOB,
    SOUND_PEARL_TAKEN,
    SOUND_PEARL_DROPPED,
    SOUND_PEARL_BANKED,
    SOUND_ROCK_RISE,
    SOUND_SURGE,

    SOUND_COUNT
} Sound;

typedef struct SoundInfo {
    const char *name; /* assets/audio/effects/<name>.ogg */
    int voices;       /* how many copies may sound at once */
    int gap_ms;       /* a repeat sooner than this is dropped */
    bool solo;        /* a tune of its own, so the music makes way */
} SoundInfo;

/* The row of any sound but SOUND_NONE. */
const SoundInfo *sound_info(Sound sound);

#endif
