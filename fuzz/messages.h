/* Turns a fuzzer's bytes into network messages. Most are a good message with a few bytes changed,
 * which reaches far deeper than noise can; the rest are noise. */
#ifndef SOAK_FUZZ_MESSAGES_H
#define SOAK_FUZZ_MESSAGES_H

#include "fuzz.h"

#include "core/match/arbiter.h"
#include "net/wire/update.h"

enum { MOST_SAMPLES = 32 };

typedef struct {
    uint8_t bytes[UPDATE_LIMIT];
    size_t length;
} Sample;

typedef struct {
    Sample list[MOST_SAMPLES];
    int count;
} Samples;

static inline void add_request(Samples *samples, Request *request)
{
    Sample *sample = &samples->list[samples->count++];
    sample->length = request_encode(request, sample->bytes);
    require(sample->length > 0, "a good request encodes");
}

static inline void add_update(Samples *samples, Update *update)
{
    Sample *sample = &samples->list[samples->count++];
    sample->length = update_encode(update, sample->bytes);
    require(sample->length > 0, "a good update encodes");
}

/* In memory of exactly its size, so that reading past it is caught. The caller frees it. */
static inline uint8_t *take_message(ByteReader *input, const Samples *samples, size_t *length)
{
    int choice = (int)bytes_take(input, 1) % (samples->count + 1);
    size_t amount = (size_t)bytes_take(input, 1);
    ByteReader source = choice < samples->count ? (ByteReader){samples->list[choice].bytes,
                                                               samples->list[choice].length, false}
                                                : bytes_take_part(input, amount);
    uint8_t *bytes = malloc(source.left ? source.left : 1);
    require(bytes != NULL, "there is memory");
    memcpy(bytes, source.at, source.left);
    for (size_t left = choice < samples->count && source.left > 0 ? amount % 32 : 0;
         left > 0 && input->left > 0; left--) {
        size_t at = (size_t)bytes_take(input, 2) % source.left;
        bytes[at] = (uint8_t)bytes_take(input, 1);
    }
    *length = source.left;
    return bytes;
}

static inline MapEntry sample_map(void)
{
    static const char TEXT[] = "1.x>>v3\n.%x^!v.\nxo.^<<x\n..%#xx.\n4.xx..2";
    MapEntry map = {.id = "yard"};
    Error error;
    require(map_parse(&map.map, TEXT, sizeof TEXT - 1, &error), "the sample map is good");
    return map;
}

/* A round of four bots after that many ticks, in which the first seat is the receiver's. */
static inline Update sample_round(Mode mode, int ticks)
{
    static Arbiter arbiter;
    Update update = {UPDATE_ROUND, .round = {.round_id = 1, .map = sample_map(), .seats = 1}};
    RoundSnapshot *round = &update.round;
    Rules rules = rules_default();
    Error error;
    rules.mode = (int16_t)mode;
    rules.round_seconds = 15;
    rules.tuning.crate_item_percent = 100;
    lineup_parse(&round->lineup, "normal+random,hard+random", SEAT_HUMAN, &error);
    match_start_round(&round->match, &round->map.map, &round->lineup.roster, &rules, 0);
    arbiter_resume(&arbiter, &round->match.world, &round->lineup, 0);
    for (int tick = 0; tick < ticks; tick++) {
        arbiter_tick(&arbiter, NULL);
        round->match.world = arbiter.world;
        round->match.countdown = 0;
        round->is_underway = true;
    }
    return update;
}

#endif
