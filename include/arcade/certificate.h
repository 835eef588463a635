/* OpenSSH's certificates, of which the arcade heeds only the key. Renewing one changes the rest. */
#ifndef GULCH_ARCADE_CERTIFICATE_H
#define GULCH_ARCADE_CERTIFICATE_H

/* Takes "TYPE BASE64", and gives the key that it certifies in the same form. Anything that is no
 * certificate comes back as it is. The result is the caller's to free. */
char *certificate_key(const char *text);

#endif
