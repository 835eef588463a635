#include "base/charset.h"

#include "base/memory.h"

#include <limits.h>
#include <locale.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

static char *locale_name;

/* Changing the locale is too slow to do for each character of each frame. */
static struct KnownWidth {
    uint32_t character;
    int width;
} known_widths[1024];

static bool wants_utf8(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (int i = 0; i < COUNT_OF(VARIABLES) && !(name && *name); i++)
        name = getenv(VARIABLES[i]);
    const char *suffix = name ? strpbrk(name, ".@") : NULL;
    return !suffix || strncasecmp(suffix, ".utf", strlen(".utf")) == 0;
}

void charset_choose(void)
{
    /* ssh passes on the name of the client's locale, which this machine may not have. */
    const char *name = setlocale(LC_CTYPE, "");
    if (!name && wants_utf8())
        name = setlocale(LC_CTYPE, "C.UTF-8");
    free(locale_name);
    locale_name = memory_string(name ? name : "C");
    memset(known_widths, 0, sizeof known_widths);
    charset_leave();
}

void charset_enter(void)
{
    setlocale(LC_CTYPE, locale_name ? locale_name : "C");
}

void charset_leave(void)
{
    setlocale(LC_CTYPE, "C");
}

int charset_width(uint32_t character)
{
    struct KnownWidth *known = &known_widths[character % COUNT_OF(known_widths)];
    if (known->character != character) {
        char bytes[MB_LEN_MAX];
        charset_enter();
        bool encodable = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0}) != (size_t)-1;
        *known = (struct KnownWidth){character, encodable ? wcwidth((wchar_t)character) : -1};
        charset_leave();
    }
    return known->width;
}
