#include "core/ai/sense/message.h"

#include <assert.h>

void mailbox_post(Mailbox *mailbox, Message message, int due)
{
    assert(mailbox->count < MAILBOX_SIZE);
    int slot = (mailbox->first + mailbox->count++) % MAILBOX_SIZE;
    mailbox->letters[slot].message = message;
    mailbox->letters[slot].due = due;
}

void mailbox_cancel_item(Mailbox *mailbox, Cell cell)
{
    for (int i = 0; i < mailbox->count; i++) {
        Message *message = &mailbox->letters[(mailbox->first + i) % MAILBOX_SIZE].message;
        if (message->type == MESSAGE_ITEM_APPEARED && message->cell == cell) {
            message->type = MESSAGE_ITEM_GONE;
        }
    }
}

bool mailbox_take(Mailbox *mailbox, int now, Message *message)
{
    if (mailbox->count == 0 || mailbox->letters[mailbox->first].due > now) {
        return false;
    }
    *message = mailbox->letters[mailbox->first].message;
    mailbox->first = (mailbox->first + 1) % MAILBOX_SIZE;
    mailbox->count--;
    return true;
}
