#include "input/key.h"

#include "base/memory.h"
#include "base/names.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

#define CTRL_PREFIX "ctrl-"
#define ALT_PREFIX "alt-"

/* A key's first word is the one that the game shows. */
#define NAMED_KEYS(X)                                                                              \
    X("space", ' ')                                                                                \
    X("tab", KEYCODE_TAB)                                                                          \
    X("enter", KEYCODE_ENTER)                                                                      \
    X("esc", KEYCODE_ESCAPE)                                                                       \
    X("backspace", KEYCODE_BACKSPACE)                                                              \
    X("up", KEYCODE_UP)                                                                            \
    X("down", KEYCODE_DOWN)                                                                        \
    X("right", KEYCODE_RIGHT)                                                                      \
    X("left", KEYCODE_LEFT)                                                                        \
    X("home", KEYCODE_HOME)                                                                        \
    X("end", KEYCODE_END)                                                                          \
    X("pageup", KEYCODE_PAGE_UP)                                                                   \
    X("pagedown", KEYCODE_PAGE_DOWN)                                                               \
    X("insert", KEYCODE_INSERT)                                                                    \
    X("delete", KEYCODE_DELETE)                                                                    \
    X("escape", KEYCODE_ESCAPE)                                                                    \
    X("return", KEYCODE_ENTER)

#define WORD(word, key) word,
#define CODE(word, key) key,
const char *const KEY_WORDS[] = {NAMED_KEYS(WORD) NULL};
static const Key WORD_KEYS[] = {NAMED_KEYS(CODE)};

static const struct {
    uint32_t first, last, to_lower;
} CAPITALS[] = {
    {'A', 'Z', 0x20},     {0xc0, 0xd6, 0x20},   {0xd8, 0xde, 0x20},
    {0x391, 0x3a9, 0x20}, {0x400, 0x40f, 0x50}, {0x410, 0x42f, 0x20},
};

Key key_fold(uint32_t character)
{
    for (int i = 0; i < COUNT_OF(CAPITALS); i++)
        if (character >= CAPITALS[i].first && character <= CAPITALS[i].last)
            return character + CAPITALS[i].to_lower;
    return character;
}

uint32_t key_character(Keystroke stroke)
{
    for (int i = 0; stroke.capital && i < COUNT_OF(CAPITALS); i++) {
        uint32_t upper = stroke.key - CAPITALS[i].to_lower;
        if (upper >= CAPITALS[i].first && upper <= CAPITALS[i].last)
            return upper;
    }
    return stroke.key;
}

static void add_plain_name(Buffer *name, Key key)
{
    for (int i = 0; i < COUNT_OF(WORD_KEYS); i++) {
        if (WORD_KEYS[i] == key) {
            buffer_puts(name, KEY_WORDS[i]);
            return;
        }
    }
    if (key < UTF8_INVALID && utf8_is_printable(key))
        utf8_add(name, key);
    else
        buffer_puts(name, "(none)");
}

KeyName key_name(Key key)
{
    Buffer text = {0};
    if (key & KEYCODE_CTRL)
        buffer_puts(&text, CTRL_PREFIX);
    if (key & KEYCODE_ALT)
        buffer_puts(&text, ALT_PREFIX);
    add_plain_name(&text, key & ~(Key)(KEYCODE_CTRL | KEYCODE_ALT));
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s", buffer_text(&text));
    buffer_free(&text);
    return name;
}

static Key plain_key_named(const char *name)
{
    int word = name_index(KEY_WORDS, name);
    if (word >= 0)
        return WORD_KEYS[word];
    uint32_t character = *name ? utf8_next(&name) : 0;
    return !*name && utf8_is_printable(character) ? key_fold(character) : KEYCODE_NONE;
}

static Key key_after(const char *prefix, const char *name)
{
    for (; *prefix; prefix++, name++)
        if (key_fold((unsigned char)*name) != (Key)*prefix)
            return KEYCODE_NONE;
    return plain_key_named(name);
}

Key key_named(const char *name)
{
    Key letter = key_after(CTRL_PREFIX, name), with_alt = key_after(ALT_PREFIX, name);
    /* Only these reach us from every terminal: the rest are Tab, Enter and Backspace on some. */
    if (letter >= 'a' && letter <= 'z' && !strchr("hijm", (int)letter))
        return KEYCODE_CTRL | letter;
    return with_alt ? KEYCODE_ALT | with_alt : plain_key_named(name);
}
