/* Messages between enemies. What is sent in one tick arrives in the next. */
#ifndef GULCH_SCRIPT_MAIL_H
#define GULCH_SCRIPT_MAIL_H

#include "base/vec.h"
#include "lua/handle.h"
#include "lua/value_copy.h"

enum { MAIL_MAX_MESSAGES = 256 }; /* in a tick */

typedef struct {
    char name[NAME_MAX_LENGTH + 1];
    ValueCopy data;
    Vec origin;
    double radius;
    Handle sender;
    Place sent_at;
} Message;

typedef LIST(Message) MessageList;

typedef struct {
    MessageList arriving, sent;
} Mail;

#endif
