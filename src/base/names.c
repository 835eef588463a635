#include "base/names.h"

#include "base/utf8.h"
#include "base/vec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool name_equal(const char *a, const char *b)
{
    for (; *a && folded(*a) == folded(*b); a++)
        b++;
    return *a == *b;
}

int name_index(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (name_equal(names[i], name))
            return i;
    return -1;
}

bool name_is_plain(const char *name)
{
    if (!*name || *name == '.' || strlen(name) > NAME_MAX_LENGTH || strpbrk(name, "/\\"))
        return false;
    if (*name == ' ' || name_ends_with(name, " "))
        return false;
    while (*name)
        if (!utf8_is_printable(utf8_next(&name)))
            return false;
    return true;
}

bool name_ends_with(const char *name, const char *suffix)
{
    size_t length = strlen(name), tail = strlen(suffix);
    return length >= tail && name_equal(name + length - tail, suffix);
}

/* Edits that turn one name into the other; swapping two neighbours counts as one. */
static int edit_distance(const char *a, const char *b)
{
    int edits[NAME_MAX_LENGTH + 1][NAME_MAX_LENGTH + 1];
    int rows = (int)strlen(a), columns = (int)strlen(b);
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = edits[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
                best = int_min(best, 1 + int_min(edits[i - 1][j], edits[i][j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = int_min(best, 1 + edits[i - 2][j - 2]);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

Guess guess_start(const char *typed)
{
    int allowed = int_clamp((int)strnlen(typed, NAME_MAX_LENGTH) / 3, 1, 3);
    return (Guess){.typed = typed, .distance = allowed + 1};
}

void guess_offer(Guess *guess, const char *name)
{
    size_t used = strlen(guess->offered), room = sizeof guess->offered - used;
    if ((size_t)snprintf(guess->offered + used, room, "%s%s", used ? ", " : "", name) >= room)
        guess->too_many = true;
    size_t length = strlen(name), typed = strlen(guess->typed);
    if (length > NAME_MAX_LENGTH || typed > NAME_MAX_LENGTH ||
        abs((int)length - (int)typed) >= guess->distance)
        return;
    int distance = edit_distance(guess->typed, name);
    if (distance < guess->distance) {
        guess->distance = distance;
        snprintf(guess->best, sizeof guess->best, "%s", name);
    }
}

Guess guess_among(const char *typed, const char *const *names)
{
    Guess guess = guess_start(typed);
    for (; *names; names++)
        guess_offer(&guess, *names);
    return guess;
}

const char *guess_advice(Guess *guess, const char *fallback)
{
    if (guess->best[0])
        snprintf(guess->advice, sizeof guess->advice, "did you mean '%s'?", guess->best);
    else if (guess->offered[0] && !guess->too_many)
        snprintf(guess->advice, sizeof guess->advice, "use one of: %s", guess->offered);
    else
        return fallback;
    return guess->advice;
}
