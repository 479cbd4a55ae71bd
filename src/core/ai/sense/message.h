/* What the arbiter tells an agent, and the mailbox where news waits out the agent's reaction time.
 * A message holds nothing that a person at the screen could not see. */
#ifndef SOAK_SENSE_MESSAGE_H
#define SOAK_SENSE_MESSAGE_H

#include "core/sim/world.h"

typedef enum {
    MESSAGE_ITEM_APPEARED,
    MESSAGE_ITEM_GONE,
    MESSAGE_PLAYER_TRAPPED,
    MESSAGE_PLAYER_FREED,
    MESSAGE_PLAYER_OUT,
    MESSAGE_PLAYER_BACK, /* also for everyone who starts the round */
    MESSAGE_RUSTLE,
    MESSAGE_TEAMMATE_DROPS, /* in the tick that is being decided */
} MessageType;

typedef struct {
    uint8_t type; /* MessageType */
    uint8_t seat;
    uint8_t cell;
    uint8_t item; /* ItemKind */
} Message;

enum { MAILBOX_SIZE = 256 };

typedef struct {
    int first;
    int count;
    struct {
        Message message;
        int due;
    } letters[MAILBOX_SIZE];
} Mailbox;

/* There must be room. */
void mailbox_post(Mailbox *mailbox, Message message, int due);
/* Stops word of an item on that cell, which the agent has already picked up. */
void mailbox_cancel_item(Mailbox *mailbox, Cell cell);
/* Takes the oldest message, if it is due. */
bool mailbox_take(Mailbox *mailbox, int now, Message *message);

#endif
