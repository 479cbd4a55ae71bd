#include "arena/online/outbox.h"

#include <stdlib.h>

bool outbox_open(Outbox *outbox, OutputWriter *write, Error *error)
{
    *outbox = (Outbox){program_open_scratch(), write, malloc(OUTBOX_SIZE), 0, 0};
    return (outbox->stream && outbox->bytes) || error_set(error, ERROR_NO_MEMORY);
}

void outbox_close(Outbox *outbox)
{
    if (outbox->stream) {
        (void)fclose(outbox->stream);
    }
    free(outbox->bytes);
    *outbox = (Outbox){0};
}

static bool collect(Outbox *outbox)
{
    long length = ftell(outbox->stream);
    if (length == 0) {
        return true;
    }
    if (length < 0 || length > OUTBOX_SIZE - outbox->length ||
        fseek(outbox->stream, 0, SEEK_SET) != 0) {
        return false;
    }
    outbox->length += (int)fread(outbox->bytes + outbox->length, 1, (size_t)length, outbox->stream);
    return fseek(outbox->stream, 0, SEEK_SET) == 0;
}

bool outbox_send(Outbox *outbox, Error *error)
{
    if (!collect(outbox)) {
        return error_set(error, ERROR_OUTPUT, "nothing is reading it");
    }
    while (outbox_is_backed_up(outbox)) {
        int count = outbox->write(outbox->bytes + outbox->sent, outbox->length - outbox->sent);
        if (count <= 0) {
            return count == 0 || error_set(error, ERROR_OUTPUT, "it is closed or full");
        }
        outbox->sent += count;
    }
    outbox->sent = outbox->length = 0;
    return true;
}

bool outbox_is_backed_up(const Outbox *outbox)
{
    return outbox->sent < outbox->length;
}
