#include "game/audio/cue.h"

#include <math.h>

#include "core/sim/items/item_kind.h"

/* Short of 1, since a sound in one ear alone is tiring on headphones. */
#define STEREO_WIDTH 0.75f

static const Sound USUAL_SOUNDS[EVENT_TYPE_COUNT] = {
    [EVENT_BALLOON_DROPPED] = SOUND_DROP,       [EVENT_BALLOON_KICKED] = SOUND_KICK,
    [EVENT_BALLOON_THROWN] = SOUND_THROW,       [EVENT_BALLOON_LANDED] = SOUND_LAND,
    [EVENT_BALLOON_BURST] = SOUND_BURST,        [EVENT_BALLOON_SUNK] = SOUND_BALLOON_SUNK,
    [EVENT_CRATE_BROKEN] = SOUND_CRATE_BREAK,   [EVENT_BOX_PUSHED] = SOUND_BOX_PUSH,
    [EVENT_BUSH_RUSTLED] = SOUND_BUSH_RUSTLE,   [EVENT_BUSH_CLEARED] = SOUND_BUSH_CLEARED,
    [EVENT_ITEM_DESTROYED] = SOUND_ITEM_WASHED, [EVENT_SHIELD_RAISED] = SOUND_SHIELD,
    [EVENT_DART_THROWN] = SOUND_DART,           [EVENT_PEEL_LAID] = SOUND_PEEL_LAID,
    [EVENT_PIPE_PASSED] = SOUND_PIPE,           [EVENT_ICE_SCRAPED] = SOUND_SCRAPE,
    [EVENT_PLAYER_SLIPPED] = SOUND_SLIP,        [EVENT_MOUNT_LOST] = SOUND_MOUNT_LOST,
    [EVENT_PLAYER_TRAPPED] = SOUND_TRAPPED,     [EVENT_PLAYER_BACK] = SOUND_RETURN,
    [EVENT_CELL_FLOODED] = SOUND_FLOOD,         [EVENT_GULL_ARRIVED] = SOUND_GULL,
    [EVENT_TIDE_STARTED] = SOUND_TIDE_ALARM,    [EVENT_OVERTIME] = SOUND_OVERTIME,
    [EVENT_RIM_MOUNTED] = SOUND_RIM_MOUNT,      [EVENT_BALLOON_LOBBED] = SOUND_LOB,
    [EVENT_PEARL_TAKEN] = SOUND_PEARL_TAKEN,    [EVENT_PEARL_DROPPED] = SOUND_PEARL_DROPPED,
    [EVENT_PEARL_BANKED] = SOUND_PEARL_BANKED,  [EVENT_ROCK_ROSE] = SOUND_ROCK_RISE,
    [EVENT_POWER_SURGED] = SOUND_SURGE,
};

static Sound pickup_sound(ItemKind kind)
{
    switch (kind) {
    case ITEM_MAX_RANGE:
    case ITEM_MAX_SPEED:
    case ITEM_STAR:
        return SOUND_PICKUP_BIG;
    case ITEM_CURSE:
        return SOUND_CURSE;
    case ITEM_TURTLE:
    case ITEM_OWL:
    case ITEM_SAUCER:
        return SOUND_MOUNT;
    default:
        return SOUND_PICKUP;
    }
}

static Sound out_sound(OutCause cause)
{
    switch (cause) {
    case OUT_OF_TIME:
    case OUT_WITH_CAPTAIN:
        return SOUND_BUBBLE_TIMEOUT;
    case OUT_DROWNED:
        return SOUND_DROWNED;
    default:
        return SOUND_POPPED;
    }
}

Sound cue_sound(const Event *event)
{
    switch (event->type) {
    case EVENT_ITEM_APPEARED:
        return event->source == NO_CELL ? SOUND_ITEM_APPEAR : SOUND_ITEM_FALL;
    case EVENT_ITEM_TAKEN:
        return pickup_sound((ItemKind)event->detail);
    case EVENT_PLAYER_FREED:
        return event->other == event->seat ? SOUND_NEEDLE : SOUND_RESCUED;
    case EVENT_PLAYER_OUT:
        return out_sound((OutCause)event->detail);
    case EVENT_POINT_SCORED:
        return event->detail ? SOUND_POINT : SOUND_POINT_LOST;
    default:
        return USUAL_SOUNDS[event->type];
    }
}

static float pan_of(const Event *event, int board_width)
{
    Cell cell = event->type == EVENT_DART_THROWN ? event->source : event->cell;
    if (cell == NO_CELL) {
        return 0.0f;
    }
    return 2.0f * (float)cell_x(cell) / (float)(board_width - 1) - 1.0f;
}

int cue_gather(const Events *events, int board_width, Cue cues[SOUND_COUNT])
{
    int copies[SOUND_COUNT] = {0};
    float pan_sums[SOUND_COUNT] = {0};
    for (int i = 0; i < events->count; i++) {
        Sound sound = cue_sound(&events->list[i]);
        copies[sound]++;
        pan_sums[sound] += pan_of(&events->list[i], board_width);
    }
    int count = 0;
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        if (copies[sound] > 0) {
            cues[count++] = (Cue){(Sound)sound, pan_sums[sound] / (float)copies[sound]};
        }
    }
    return count;
}

uint8_t cue_side_level(float pan)
{
    return (uint8_t)lroundf(255.0f * sqrtf((1.0f + pan * STEREO_WIDTH) / (1.0f + STEREO_WIDTH)));
}
