#include "edit/sections.h"

#include "base/reader.h"

#include <string.h>

static const char *const HEADINGS[] = {"physics", "legend", "map", NULL};

/* Goes through the lines above the map's rows that are neither blank nor comments. */
typedef struct {
    const Document *document;
    int next; /* the line after the current one */
    Section section;
    bool is_heading;
    Buffer copy;
    char *text; /* in the copy, past any indentation */
} Walk;

/* The level's reader takes a heading that is nearly right as meant, and so must this. */
static Section section_named(char *heading)
{
    char *name = reader_skip_space(heading + 1);
    name[strcspn(name, "] \t#")] = '\0';
    Guess guess = guess_among(name, HEADINGS);
    return guess.best[0] ? (Section)name_index(HEADINGS, guess.best) : SECTION_OTHER;
}

static bool walk_on(Walk *walk)
{
    while (walk->section != SECTION_MAP && walk->next < document_lines(walk->document)) {
        Piece line = document_line(walk->document, walk->next++);
        buffer_clear(&walk->copy);
        buffer_add(&walk->copy, line.start, (size_t)(line.end - line.start));
        walk->text = reader_skip_space(walk->copy.data);
        walk->is_heading = *walk->text == '[';
        if (walk->is_heading)
            walk->section = section_named(walk->text);
        if (*walk->text && *walk->text != '#')
            return true;
    }
    return false;
}

int section_start(const Document *document, Section section)
{
    Walk walk = {document, .section = SECTION_TOP};
    while (walk.section != section && walk_on(&walk))
        continue;
    buffer_free(&walk.copy);
    return walk.section == section ? walk.next : -1;
}

/* The line's first byte, or NUL if it is blank or past the end. */
static char opening(const Document *document, int line)
{
    Piece text = line < document_lines(document) ? document_line(document, line) : (Piece){0};
    return (char)(text.start != text.end ? *text.start : 0);
}

int section_make(Document *document, Section section)
{
    int start = section_start(document, section), next = -1;
    if (start >= 0)
        return start;
    for (Section later = section + 1; next < 0 && later <= SECTION_MAP; later++)
        next = section_start(document, later);
    int line = next < 0 ? document_lines(document) : next - 1;
    /* Comments just above a heading are about its section. */
    while (next >= 0 && line > 0 && opening(document, line - 1) == '#')
        line--;
    if (line > 0 && opening(document, line - 1))
        document_insert_line(document, line++, "");
    char *heading = string_format("[%s]", HEADINGS[section]);
    document_insert_line(document, line++, heading);
    free(heading);
    if (next >= 0)
        document_insert_line(document, line, "");
    return line;
}

/* Where the value starts in the walk's copy, if its line has that key; or else NULL. */
static char *value_in(const Walk *walk, const char *key)
{
    char *equals = strchr(walk->text, '=');
    if (!equals)
        return NULL;
    char *before = string_format("%.*s", (int)(equals - walk->text), walk->text), *rest = before;
    const char *word = reader_word(&rest);
    bool matches =
        word && (walk->section == SECTION_LEGEND ? strcmp(word, key) == 0 : name_equal(word, key));
    free(before);
    return matches ? reader_skip_space(equals + 1) : NULL;
}

/* Stops at the key, and returns its value. `end` gets the line after the section's last so far. */
static char *walk_to_key(Walk *walk, Section section, const char *key, int *end)
{
    char *value = NULL;
    while (!value && walk_on(walk)) {
        if (walk->section == section) {
            *end = walk->next;
            value = walk->is_heading ? NULL : value_in(walk, key);
        }
    }
    return value;
}

char *section_get(const Document *document, Section section, const char *key)
{
    Walk walk = {document, .section = SECTION_TOP};
    char *value = walk_to_key(&walk, section, key, &(int){0});
    value = value ? memory_string(value) : NULL;
    buffer_free(&walk.copy);
    return value;
}

static int place_of_first_key(Document *document, Section section)
{
    int line = section_make(document, section);
    if (section != SECTION_TOP)
        return line;
    while (opening(document, line) == '#')
        line++;
    if (opening(document, line) == '[')
        document_insert_line(document, line, "");
    return line;
}

void section_set(Document *document, Section section, const char *key, const char *value)
{
    Walk walk = {document, .section = SECTION_TOP};
    int end = -1;
    const char *old = walk_to_key(&walk, section, key, &end);
    Buffer line = {0};
    if (old && value) {
        buffer_printf(&line, "%.*s%s%s", (int)(old - walk.copy.data), walk.copy.data,
                      *old ? "" : " ", value);
        document_set_line(document, end - 1, &line);
    } else if (old) {
        document_remove_line(document, end - 1);
    } else if (value) {
        buffer_printf(&line, "%s = %s", key, value);
        document_insert_line(document, end < 0 ? place_of_first_key(document, section) : end,
                             line.data);
    }
    buffer_free(&line);
    buffer_free(&walk.copy);
}
