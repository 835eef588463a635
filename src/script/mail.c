#include "script/mail.h"

void mail_deliver(Mail *mail, Arena *arena)
{
    MessageList delivered = mail->arriving;
    LIST_EACH (Message, message, delivered)
        value_copy_free(arena, &message->data);
    mail->arriving = mail->sent;
    mail->sent = delivered;
    mail->sent.count = 0;
}
