/* Decides which mixer channel an effect gets, if any. It holds each sound to its row's limits, so
 * a busy board, or a match played fast, does not pile up into a roar. Times are in milliseconds. */
#ifndef SOAK_AUDIO_VOICES_H
#define SOAK_AUDIO_VOICES_H

#include <stdbool.h>
#include <stdint.h>

#include "game/audio/sound.h"

enum { VOICE_COUNT = 24, VOICE_REFUSED = -1 };

typedef struct Voice {
    Sound sound;
    int64_t start;
    int64_t end;
} Voice;

/* All zeroes is silence. */
typedef struct Voices {
    Voice channels[VOICE_COUNT];
} Voices;

/* The channel to play on, cutting short whatever is there, or VOICE_REFUSED. */
int voices_claim(Voices *voices, Sound sound, int64_t now, int length);

/* Whether a sound that the music should make way for is playing. */
bool voices_have_solo(const Voices *voices, int64_t now);

#endif
