#include "editing.h"

#include "base/memory.h"

#include <stdio.h>

Session *editing_open(const char *level, Setup setup)
{
    if (level)
        scratch_write("a.level", level);
    Session *session = session_gulch(WORDS("edit", "a.level"), setup);
    session_until(session, session_shows(session, "a.level") && session->emulator.decimal_mouse);
    return session;
}

const char *editing_file(void)
{
    static char *text;
    free(text);
    return text = scratch_read("a.level");
}

const char *editing_save(Session *session)
{
    session_type(session, "`"); /* whose answer takes the place of any earlier "Saved" */
    session_expect(session, "` does nothing");
    session_type(session, SAVE);
    session_expect(session, "Saved a.level");
    return editing_file();
}

static void report(Session *session, int code, int column, int row, char final)
{
    char bytes[32];
    snprintf(bytes, sizeof bytes, "\033[<%d;%d;%d%c", code, column + 1, row + 2, final);
    session_type(session, bytes);
}

void editing_drag(Session *session, int column, int row, int to_column, int to_row)
{
    report(session, 0, column, row, 'M');
    if (column != to_column || row != to_row)
        report(session, 32, to_column, to_row, 'M');
    report(session, 0, to_column, to_row, 'm');
}

void editing_click(Session *session, int column, int row)
{
    editing_drag(session, column, row, column, row);
}

void editing_click_on(Session *session, const char *text)
{
    session_expect(session, text);
    VTermPos place = emulator_find(&session->emulator, text);
    editing_click(session, place.col, place.row - 1);
}
