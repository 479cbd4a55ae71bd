/* An outside bot's reply gives valid inputs or a clear error, for any number of seats. */
#include "arena/remote.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    for (int count = 1; count <= MAX_SEATS; count++) {
        /* At the very end of the array, so that a write past the last seat is caught. */
        Input room[MAX_SEATS];
        Input *inputs = room + MAX_SEATS - count;
        Error error;
        if (!remote_parse_reply(bytes, length, count, inputs, &error)) {
            require_clear_error(&error);
            continue;
        }
        for (int i = 0; i < count; i++) {
            require(inputs[i].move < DIR_COUNT, "a move is a direction");
        }
    }
    return 0;
}
