/* An outside bot's reply gives valid inputs or a clear error, for any number of seats. */
#include "arena/remote.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    for (int count = 1; count <= MAX_SEATS; count++) {
        Reply reply;
        Error error;
        if (!remote_parse_reply(bytes, length, count, &reply, &error)) {
            require_clear_error(&error);
            continue;
        }
        require(reply.ticks >= 1 && reply.ticks <= LONGEST_HOLD, "a hold is within its limit");
        for (int i = 0; i < count; i++) {
            require(reply.inputs[i].move < DIR_COUNT, "a move is a direction");
        }
    }
    return 0;
}
