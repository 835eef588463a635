/* Who is at the other end, as sshd tells it. A client can set none of this. */
#ifndef GULCH_ARCADE_CALLER_H
#define GULCH_ARCADE_CALLER_H

#include "arcade/seats.h"

/* The text of the key that they proved to have, with or without a certificate, for the caller to
 * free. NULL if there was none. */
char *caller_key(void);

/* For IPv6 it is the network, since one machine may use any address in it. */
Address caller_address(void);

/* Takes "TYPE BASE64", and gives the key that this OpenSSH certificate is for, in the same form:
 * the key is all that survives a renewal. A plain key comes back as it is. The caller frees the
 * result. */
char *certificate_key(const char *text);

#endif
