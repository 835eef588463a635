#include "arcade/caller.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <stdint.h>
#include <string.h>

#define CERTIFIED "-cert-v01@openssh.com "

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* A key is its type and then so many fields, each of which starts with its length in four bytes. A
 * certificate has the same fields after its own type and a nonce. */
static const struct {
    const char *type;
    int fields;
} KEY_TYPES[] = {
    {"ssh-ed25519", 1},
    {"ssh-rsa", 2},
    {"ssh-dss", 4},
    {"ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

static void decode(const char *text, Buffer *bytes)
{
    uint32_t bits = 0;
    int count = 0;
    for (const char *digit; *text && (digit = strchr(BASE64, *text)); text++) {
        bits = bits << 6 | (uint32_t)(digit - BASE64);
        count += 6;
        if (count >= 8)
            buffer_add(bytes, &(uint8_t){(uint8_t)(bits >> (count -= 8))}, 1);
    }
}

static void encode(const Buffer *bytes, Buffer *text)
{
    for (size_t at = 0; at < bytes->length; at += 3) {
        uint32_t bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < bytes->length ? (uint8_t)bytes->data[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add(text, at + i <= bytes->length ? &BASE64[bits >> (18 - 6 * i) & 63] : "=", 1);
    }
}

/* Where the first so many fields end, or 0 if they are not all there. */
static size_t end_of_fields(const Buffer *bytes, int count)
{
    size_t at = 0;
    while (count--) {
        size_t length = 0;
        if (bytes->length - at < 4)
            return 0;
        for (int i = 0; i < 4; i++)
            length = length << 8 | (uint8_t)bytes->data[at++];
        if (bytes->length - at < length)
            return 0;
        at += length;
    }
    return at;
}

static void add_key(const char *type, int fields, const char *base64, Buffer *text)
{
    Buffer certificate = {0}, key = {0};
    decode(base64, &certificate);
    size_t start = end_of_fields(&certificate, 2), end = end_of_fields(&certificate, 2 + fields);
    if (end) {
        buffer_add(&key, (char[]){0, 0, 0, (char)strlen(type)}, 4);
        buffer_puts(&key, type);
        buffer_add(&key, certificate.data + start, end - start);
        buffer_printf(text, "%s ", type);
        encode(&key, text);
    }
    buffer_free(&key);
    buffer_free(&certificate);
}

char *certificate_key(const char *text)
{
    Buffer key = {0};
    for (int i = 0; i < COUNT_OF(KEY_TYPES); i++) {
        const char *type = KEY_TYPES[i].type;
        size_t stem = strcspn(type, "@");
        if (strncmp(text, type, stem) == 0 &&
            strncmp(text + stem, CERTIFIED, strlen(CERTIFIED)) == 0)
            add_key(type, KEY_TYPES[i].fields, text + stem + strlen(CERTIFIED), &key);
    }
    return key.data ? key.data : memory_string(text);
}
