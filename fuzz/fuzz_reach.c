/* A discovery datagram or a pasted invitation is refused, or is harmless and survives a round trip.
 */
#include "fuzz.h"
#include "net/reach/invitation.h"
#include "net/reach/listing.h"

static void try_datagram(const uint8_t *bytes, size_t length)
{
    uint64_t nonce = 0;
    require(!query_decode(&nonce, bytes, length) || length >= QUERY_SIZE,
            "a query is as long as any answer");
    Listing listing;
    if (listing_decode(&listing, &nonce, bytes, length)) {
        uint8_t again[QUERY_SIZE];
        require(!strpbrk(listing.name, "\r\n\033"), "a name is one harmless line");
        require(listing_encode(&listing, nonce, again) > 0, "what was read can be written");
    }
}

static void try_invitation(const char *text)
{
    Invitation first;
    Error error;
    if (!invitation_parse(&first, text, &error)) {
        require_clear_error(&error);
        return;
    }
    char written[INVITATION_SIZE];
    Invitation second;
    invitation_format(written, &first);
    require(invitation_parse(&second, written, &error) && second.port == first.port &&
                strcmp(second.host, first.host) == 0 && strcmp(second.code, first.code) == 0,
            "an invitation reads as it was written");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    try_datagram(bytes, length);
    char *text = calloc(length + 1, 1);
    if (text) {
        memcpy(text, bytes, length);
        try_invitation(text);
        free(text);
    }
    return 0;
}
