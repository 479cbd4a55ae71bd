#include "net/reach/listing.h"

#include <string.h>

/* "SOAK?" and "SOAK!", as they lie in the datagram. */
#define QUERY_MARK UINT64_C(0x3f4b414f53)
#define LISTING_MARK UINT64_C(0x214b414f53)

Listing listing_of_room(const RoomState *room, const char *code, int port)
{
    Listing listing = {.version = version_ours(),
                       .port = port,
                       .people = room_count_seats(room, OCCUPANT_PERSON),
                       .phase = room->phase,
                       .is_locked = room->is_locked};
    for (int member = 0; member < MAX_MEMBERS; member++) {
        listing.people += room->members[member].is_present ? room->members[member].waiting : 0;
    }
    if (room->host != NO_MEMBER) {
        memcpy(listing.name, room->members[room->host].name, NAME_SIZE);
    }
    words_copy_harmless(listing.code, CODE_SIZE, code);
    return listing;
}

static bool code_opening(Codec *codec, uint64_t mark, uint64_t *nonce)
{
    uint64_t found = mark;
    code_u64(codec, &found);
    code_u64(codec, nonce);
    return codec_require(codec, found == mark);
}

static bool code_listing(Codec *codec, Listing *listing, uint64_t *nonce)
{
    code_opening(codec, LISTING_MARK, nonce);
    code_version(codec, &listing->version);
    code_text(codec, listing->name, NAME_SIZE);
    code_text(codec, listing->code, CODE_SIZE);
    CODE_NUMBER(codec, listing->port, 1, UINT16_MAX);
    CODE_NUMBER(codec, listing->people, 0, UINT8_MAX);
    CODE_NUMBER(codec, listing->phase, 0, ROOM_PHASE_COUNT - 1);
    code_bool(codec, &listing->is_locked);
    return codec_require(codec, room_code_read(listing->code, listing->code));
}

void query_encode(uint64_t nonce, uint8_t bytes[QUERY_SIZE])
{
    memset(bytes, 0, QUERY_SIZE);
    Codec codec = codec_writing(bytes, QUERY_SIZE);
    code_opening(&codec, QUERY_MARK, &nonce);
}

bool query_decode(uint64_t *nonce, const uint8_t *bytes, size_t length)
{
    Codec codec = codec_reading(bytes, length);
    *nonce = 0;
    return length >= QUERY_SIZE && code_opening(&codec, QUERY_MARK, nonce);
}

size_t listing_encode(const Listing *listing, uint64_t nonce, uint8_t bytes[QUERY_SIZE])
{
    Codec codec = codec_writing(bytes, QUERY_SIZE);
    Listing copy = *listing;
    return code_listing(&codec, &copy, &nonce) && codec_succeeded(&codec) ? codec.writer.length : 0;
}

bool listing_decode(Listing *listing, uint64_t *nonce, const uint8_t *bytes, size_t length)
{
    Codec codec = codec_reading(bytes, length);
    *listing = (Listing){0};
    *nonce = 0;
    return length <= QUERY_SIZE && code_listing(&codec, listing, nonce);
}
