#include "game/audio/sound.h"

#include <assert.h>

static const SoundInfo SOUNDS[SOUND_COUNT] = {
    [SOUND_MENU_MOVE] = {"menu-move", 2, 30, false},
    [SOUND_MENU_CONFIRM] = {"menu-confirm", 2, 60, false},
    [SOUND_MENU_BACK] = {"menu-back", 2, 60, false},
    [SOUND_MENU_CHANGE] = {"menu-change", 2, 30, false},
    [SOUND_MENU_JOIN] = {"menu-join", 2, 60, false},
    [SOUND_MENU_LEAVE] = {"menu-leave", 2, 60, false},
    [SOUND_MENU_ERROR] = {"menu-error", 1, 250, false},
    [SOUND_EDITOR_PAINT] = {"editor-paint", 2, 45, false},
    [SOUND_COUNTDOWN] = {"countdown", 1, 300, false},
    [SOUND_GO] = {"go", 1, 500, false},
    [SOUND_ROUND_WON] = {"round-won", 1, 1500, true},
    [SOUND_ROUND_LOST] = {"round-lost", 1, 1500, true},
    [SOUND_ROUND_DRAWN] = {"round-drawn", 1, 1500, true},
    [SOUND_MATCH_WON] = {"match-won", 1, 3000, true},
    [SOUND_DROP] = {"drop", 3, 45, false},
    [SOUND_BURST] = {"burst", 3, 100, false},
    [SOUND_CRATE_BREAK] = {"crate-break", 2, 100, false},
    [SOUND_ITEM_APPEAR] = {"item-appear", 2, 100, false},
    [SOUND_ITEM_FALL] = {"item-fall", 2, 150, false},
    [SOUND_PICKUP] = {"pickup", 3, 60, false},
    [SOUND_PICKUP_BIG] = {"pickup-big", 2, 200, false},
    [SOUND_CURSE] = {"curse", 2, 250, false},
    [SOUND_ITEM_WASHED] = {"item-washed", 2, 120, false},
    [SOUND_KICK] = {"kick", 2, 80, false},
    [SOUND_THROW] = {"throw", 2, 120, false},
    [SOUND_LAND] = {"land", 2, 80, false},
    [SOUND_TRAPPED] = {"trapped", 2, 150, false},
    [SOUND_RESCUED] = {"rescued", 2, 150, false},
    [SOUND_NEEDLE] = {"needle", 2, 120, false},
    [SOUND_POPPED] = {"popped", 2, 150, false},
    [SOUND_BUBBLE_TIMEOUT] = {"bubble-timeout", 2, 200, false},
    [SOUND_RETURN] = {"return", 2, 200, false},
    [SOUND_SHIELD] = {"shield", 2, 200, false},
    [SOUND_DART] = {"dart", 2, 80, false},
    [SOUND_PEEL_LAID] = {"peel-laid", 2, 80, false},
    [SOUND_SLIP] = {"slip", 2, 200, false},
    [SOUND_SCRAPE] = {"scrape", 2, 150, false},
    [SOUND_PIPE] = {"pipe", 2, 120, false},
    [SOUND_MOUNT] = {"mount", 2, 150, false},
    [SOUND_MOUNT_LOST] = {"mount-lost", 2, 150, false},
    [SOUND_BOX_PUSH] = {"box-push", 2, 120, false},
    [SOUND_BUSH_RUSTLE] = {"bush-rustle", 2, 160, false},
    [SOUND_BUSH_CLEARED] = {"bush-cleared", 2, 150, false},
    [SOUND_GULL] = {"gull", 1, 800, false},
    [SOUND_TIDE_ALARM] = {"tide-alarm", 1, 1500, false},
    [SOUND_FLOOD] = {"flood", 3, 150, false},
    [SOUND_DROWNED] = {"drowned", 2, 250, false},
    [SOUND_BALLOON_SUNK] = {"balloon-sunk", 2, 150, false},
    [SOUND_POINT] = {"point", 2, 150, false},
    [SOUND_POINT_LOST] = {"point-lost", 2, 150, false},
    [SOUND_OVERTIME] = {"overtime", 1, 1000, false},
};

const SoundInfo *sound_info(Sound sound)
{
    assert(sound > SOUND_NONE && sound < SOUND_COUNT);
    return &SOUNDS[sound];
}
