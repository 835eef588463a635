#include "view/wording.h"

#include <string.h>

static const Placeholder *placeholder_at(const char *text, const Wording *wording)
{
    for (int i = 0; *text == '{' && i < wording->count; i++) {
        const Placeholder *placeholder = &wording->placeholders[i];
        size_t length = strlen(placeholder->name);
        if (strncmp(text + 1, placeholder->name, length) == 0 && text[1 + length] == '}')
            return placeholder;
    }
    return NULL;
}

void wording_expand(const Wording *wording, const char *text, Buffer *out)
{
    while (text && *text) {
        const Placeholder *placeholder = placeholder_at(text, wording);
        if (placeholder) {
            buffer_puts(out, placeholder->value);
            text += strlen(placeholder->name) + 2;
        } else {
            size_t length = 1 + strcspn(text + 1, "{");
            buffer_add(out, text, length);
            text += length;
        }
    }
}
