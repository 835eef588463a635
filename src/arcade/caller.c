#include "arcade/caller.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#define METHOD "publickey "

char *caller_key(void)
{
    const char *path = getenv("SSH_USER_AUTH");
    Text text;
    if (!path || !text_load(&text, path, &(Error){0}))
        return NULL;
    char *key = NULL;
    Reader reader = reader_open(&text);
    while (!key && reader_next(&reader))
        if (strncmp(reader.line, METHOD, strlen(METHOD)) == 0)
            key = certificate_key(reader.line + strlen(METHOD));
    reader_close(&reader);
    text_free(&text);
    return key;
}

Address caller_address(void)
{
    const char *connection = getenv("SSH_CONNECTION");
    Address address = {{0}};
    struct in6_addr six;
    if (connection)
        snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(connection, " %"),
                 connection);
    if (inet_pton(AF_INET6, address.text, &six) == 1 && !IN6_IS_ADDR_V4MAPPED(&six)) {
        memset(six.s6_addr + sizeof six / 2, 0, sizeof six / 2);
        inet_ntop(AF_INET6, &six, address.text, sizeof address.text);
    }
    return address;
}
