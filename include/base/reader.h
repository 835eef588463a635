/* Reads a Text line by line, in the syntax that all of the game's formats share:
 * comments, [headings], `key = value` and words. */
#ifndef GULCH_BASE_READER_H
#define GULCH_BASE_READER_H

#include "base/text.h"

/* Strings that a Reader hands out are pieces of its current line, and last until the next. */
typedef struct {
    const char *path, *rest;
    int number;
    const char *original; /* the current line in the Text, which is never cut up */
    Buffer copy;
    char *line;
} Reader;

typedef struct {
    char *key, *value;
    Place key_place, value_place;
} Entry;

Reader reader_open(const Text *text);
void reader_close(Reader *reader);

/* Steps to the next line, whatever it holds. */
bool reader_next_raw(Reader *reader);

/* Steps to the next line that is neither blank nor a comment, and skips its indentation. */
bool reader_next(Reader *reader);

/* The current line; with its column, if `piece` points into it. */
Place reader_place(const Reader *reader, const char *piece);

/* The name in "[name]", or NULL if the line is no heading. */
char *reader_heading(Reader *reader);

/* Splits "key = value". */
bool reader_entry(Reader *reader, Entry *entry, Error *error);

/* Cuts the next word off `*cursor`; NULL if there is none. */
char *reader_word(char **cursor);
char *reader_skip_space(char *cursor);

/* The piece without a `#` and what follows it, trimmed. */
char *reader_cut_comment(char *piece);

/* Refuses a key that was given before. `first_line` starts at 0 and remembers where. */
bool entry_once(const Entry *entry, int *first_line, Error *error);

#endif
