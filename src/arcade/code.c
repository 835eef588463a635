#include "arcade/code.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h> /* for getentropy, which other systems have in unistd.h */
#endif

/* Without I, O, 0 and 1, which are mistaken for each other. */
static const char SIGNS[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

static Code random_code(Database *database)
{
    Code code = {{0}};
    unsigned char bytes[sizeof code.text - 1] = {0};
    if (getentropy(bytes, sizeof bytes) != 0)
        database_refuse(database, "there are no random numbers for a code: %s", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        code.text[i] = (char)(i % 5 == 4 ? '-' : SIGNS[bytes[i] % (sizeof SIGNS - 1)]);
    return code;
}

void code_to_resume(Database *database, int64_t player, Code *code)
{
    if (!*code->text)
        *code = random_code(database);
    SQL(database, "INSERT INTO codes VALUES (?1, ?2, NULL)", {AS_TEXT(code->text), AS_INT(player)});
}

Code code_to_link(Database *database, int64_t player)
{
    Code code = random_code(database);
    SQL(database, "DELETE FROM codes WHERE player = ?1 AND expires IS NOT NULL", {AS_INT(player)});
    SQL(database, "INSERT INTO codes VALUES (?1, ?2, unixepoch() + 60 * ?3)",
        {AS_TEXT(code.text), AS_INT(player), AS_INT(CODE_MINUTES)});
    return code;
}

int64_t code_redeem(Database *database, const char *typed, const char *address, Code *lasting)
{
    SQL(database, "DELETE FROM wrong_codes WHERE expires <= unixepoch()");
    if (SQL(database, "SELECT 1 FROM wrong_codes WHERE address = ?1", {AS_TEXT(address)}) >=
        CODE_TRIES)
        database_refuse(database,
                        "sorry, too many wrong codes have come from your address (please try "
                        "again in %d minutes)",
                        CODE_MINUTES);
    SQL(database,
        "SELECT player, expires, code FROM codes, (SELECT upper(replace(?1, '-', '')) AS bare) "
        "WHERE code = printf('%.4s-%.4s-%s', bare, substr(bare, 5), substr(bare, 9)) "
        "AND (expires IS NULL OR expires > unixepoch())",
        {AS_TEXT(typed)});
    int64_t player = database_int(database, 0, 0), expires = database_int(database, 0, 1);
    snprintf(lasting->text, sizeof lasting->text, "%s",
             expires ? "" : database_text(database, 0, 2));
    if (!player)
        SQL(database, "INSERT INTO wrong_codes VALUES (?1, unixepoch() + 60 * ?2)",
            {AS_TEXT(address), AS_INT(CODE_MINUTES)});
    else if (expires)
        SQL(database, "DELETE FROM codes WHERE player = ?1 AND expires = ?2",
            {AS_INT(player), AS_INT(expires)});
    return player;
}
