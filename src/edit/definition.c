#include "edit/definition.h"

#include "data/legend.h"
#include "edit/sections.h"
#include "sim/params.h"

#include <string.h>
#include <strings.h>

#define VARS "vars."
#define NO_BREAK_SPACE "\xc2\xa0"

/* Where a setting is written. The name is like one that has no key. */
typedef struct {
    const char *gap; /* the spaces before it */
    Piece key, value;
} Written;

char *letter_definition(const Document *document, char letter)
{
    bool is_letter = legend_index((unsigned char)letter) >= 0;
    return is_letter ? section_get(document, SECTION_LEGEND, (char[]){letter, '\0'}) : NULL;
}

void letter_define(Document *document, char letter, const char *definition)
{
    section_set(document, SECTION_LEGEND, (char[]){letter, '\0'}, definition);
}

bool letter_is(const Document *document, char letter, const char *name)
{
    char *definition = letter_definition(document, letter);
    char *own = definition ? definition_name(definition) : NULL;
    bool is = own && name_equal(own, name);
    free(own);
    free(definition);
    return is;
}

static const char *skip_space(const char *text)
{
    return reader_skip_space((char *)text);
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

static Piece value_at(const char *start)
{
    const char *end = start;
    if (*start != '"') {
        while (*end && skip_space(end) == end)
            end++;
        return (Piece){start, end};
    }
    for (end++; *end && *end != '"'; end++)
        end += is_escape(end);
    return (Piece){start, end + (*end == '"')};
}

static char *unquote(Piece value)
{
    bool quoted = *value.start == '"';
    Buffer text = {0};
    buffer_puts(&text, "");
    for (const char *at = value.start + quoted; at < value.end && !(quoted && *at == '"'); at++) {
        at += quoted && is_escape(at);
        buffer_add(&text, at, 1);
    }
    return text.data;
}

static void add_value(Buffer *out, const char *value)
{
    /* The reader takes a curly quote at the start for a mistake, and those are not ASCII. */
    bool is_bare =
        *value > ' ' && *value <= '~' && !strpbrk(value, " \t\"") && !strstr(value, NO_BREAK_SPACE);
    buffer_puts(out, is_bare ? "" : "\"");
    for (; *value; value++) {
        if (!is_bare && (*value == '"' || *value == '\\'))
            buffer_puts(out, "\\");
        buffer_add(out, value, 1);
    }
    buffer_puts(out, is_bare ? "" : "\"");
}

static Written name_in(const char *definition)
{
    return (Written){.value = value_at(definition)};
}

/* False at the end, or at what cannot be read. */
static bool next_setting(Written *written)
{
    const char *key = skip_space(written->value.end), *key_end = key + strcspn(key, "= \t");
    const char *equals = skip_space(key_end);
    if (key == key_end || *equals != '=')
        return false;
    *written = (Written){written->value.end, {key, key_end}, value_at(skip_space(equals + 1))};
    return true;
}

char *definition_of(const char *name)
{
    Buffer text = {0};
    add_value(&text, name);
    return text.data;
}

char *definition_name(const char *definition)
{
    return unquote(name_in(definition).value);
}

char *definition_key(const char *definition, int index)
{
    Written written = name_in(definition);
    while (next_setting(&written))
        if (index-- == 0)
            return unquote(written.key);
    return NULL;
}

static const char *shortest_key(const char *key)
{
    bool is_var = strncasecmp(key, VARS, strlen(VARS)) == 0;
    return is_var && !field_find(PARAM_FIELDS, key + strlen(VARS)) ? key + strlen(VARS) : key;
}

bool definition_keys_match(const char *a, const char *b)
{
    return name_equal(shortest_key(a), shortest_key(b));
}

/* Without the key, it stops at the last setting that can be read. */
static bool find(const char *definition, const char *key, Written *written)
{
    bool found = false;
    for (*written = name_in(definition); !found && next_setting(written);) {
        char *own = unquote(written->key);
        found = definition_keys_match(own, key);
        free(own);
    }
    return found;
}

char *definition_get(const char *definition, const char *key)
{
    Written written;
    return find(definition, key, &written) ? unquote(written.value) : NULL;
}

void definition_set(char **definition, const char *key, const char *value)
{
    Written written;
    bool found = find(*definition, key, &written);
    const char *cut = !found ? written.value.end : value ? written.value.start : written.gap;
    Buffer text = {0};
    buffer_add(&text, *definition, (size_t)(cut - *definition));
    if (value && !found)
        buffer_printf(&text, " %s=", key);
    if (value)
        add_value(&text, value);
    buffer_puts(&text, written.value.end);
    free(*definition);
    *definition = text.data;
}
