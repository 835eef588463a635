#include "arcade/preamble.h"

#include <stdlib.h>
#include <string.h>

SplitReplay preamble_store(Database *database, const char *replay)
{
    const char *tape = replay;
    for (const char *quoted; (quoted = strstr(tape, "\n|"));)
        tape = quoted + 1 + strcspn(quoted + 1, "\n");
    char *text = string_format("%.*s", (int)(tape - replay), replay);
    SQL(database, "INSERT OR IGNORE INTO preambles (text) VALUES (?1)", {AS_TEXT(text)});
    SQL(database, "SELECT id FROM preambles WHERE text = ?1", {AS_TEXT(text)});
    free(text);
    return (SplitReplay){database_int(database, 0, 0), tape};
}

bool preamble_decode(const Database *database, const char *name, Text *text, Error *error)
{
    const char *bytes = database_text(database, 0, 0);
    return text_decode(text, name, bytes, strlen(bytes), error);
}
