#include "hall.h"

#include "base/memory.h"
#include "base/vec.h"

#include <stdio.h>

enum { MOST_VISITORS = 8 };

static Session visitors[MOST_VISITORS];
static const char *ssh_config, *words_before, *words_after;
static char *said;

void hall_prepare(void)
{
    ssh_config = NULL;
    hall_wrap("", "");
    scratch_write("pack/campaign", "format = 2\nid = hall\ndash\nfield\n");
    scratch_write("pack/dash.level", "format = 2\n[map]\n"
                                     "#                                        #\n"
                                     "#                                        #\n"
                                     "#                    @  >                #\n"
                                     "##########################################\n");
    scratch_write("pack/field.level", "format = 2\n[map]\n"
                                      "#                                        #\n"
                                      "#                                        #\n"
                                      "#         @   $   >                      #\n"
                                      "##########################################\n");
}

int hall_open(void **state)
{
    int failed = session_enter(state);
    hall_prepare();
    return failed;
}

void hall_leave(Session *visitor)
{
    if (visitor->pty.master) {
        pty_close(&visitor->pty);
        emulator_close(&visitor->emulator);
    }
    *visitor = (Session){0};
}

int hall_close(void **state)
{
    for (int i = 0; i < MOST_VISITORS; i++)
        hall_leave(&visitors[i]);
    free(said);
    said = NULL;
    return session_leave(state);
}

void hall_use_ssh(const char *config)
{
    ssh_config = config;
}

void hall_wrap(const char *before, const char *after)
{
    words_before = before;
    words_after = after;
}

/* The command goes by a file, so that the test's own shell leaves it alone. */
static char *visit_line(const char *key, const char *command, bool has_terminal)
{
    static int visits;
    char name[32];
    snprintf(name, sizeof name, "visit-%d", ++visits);
    scratch_write(name, command);
    if (ssh_config)
        return string_format(
            "%s exec ssh -F %s -e none -o IdentityAgent=none -o IdentitiesOnly=yes "
            "-o KexAlgorithms=curve25519-sha256 " /* the default is slow */
            "-o IdentityFile=%s %s %s arcade \"$(cat %s)\"",
            words_before, ssh_config, key ? key : "none", has_terminal ? "-t" : "-T", words_after,
            name);
    return string_format(
        "echo '%s%s' >%s.auth; export SSH_USER_AUTH=%s.auth "
        "SSH_CONNECTION='127.0.0.1 1 127.0.0.1 22' SSH_ORIGINAL_COMMAND=\"$(cat %s)\"; "
        "%s exec \"$GULCH\" play pack --arcade state %s",
        key ? "publickey ssh-test " : "keyboard-interactive/pam", key ? key : "", name, name, name,
        words_before, words_after);
}

Session *hall_enter(const char *key, const char *command)
{
    Session *visitor = visitors;
    while (visitor->pty.master)
        assert_true(++visitor < visitors + MOST_VISITORS);
    char *line = visit_line(key, command, true);
    visitor->pty = pty_spawn(WORDS("sh", "-c", line), NULL, 80, 24);
    emulator_open(&visitor->emulator, 80, 24);
    free(line);
    return visitor;
}

void hall_carry(void)
{
    for (int i = 0; i < MOST_VISITORS; i++)
        if (visitors[i].pty.master)
            session_watch(&visitors[i], 0.1);
}

int hall_shell(const char *line)
{
    char *whole = string_format("(%s) </dev/null >said 2>&1; echo $? >status", line);
    assert_true(game_shell(whole));
    free(whole);
    free(said);
    said = scratch_read("said");
    char *text = scratch_read("status");
    int status = (int)strtol(text, NULL, 10);
    free(text);
    return status;
}

static int run_and_free(char *line)
{
    int status = hall_shell(line);
    free(line);
    return status;
}

int hall_ask(const char *key, const char *command)
{
    return run_and_free(visit_line(key, command, false));
}

int hall_host(const char *words)
{
    return run_and_free(string_format("\"$GULCH\" host state %s", words));
}

const char *hall_said(void)
{
    return said;
}

void hall_expect(Session *visitor, const char *text)
{
    hall_until(visitor, session_shows(visitor, text));
}

static int row_of(Session *visitor, const char *mark, const char *item)
{
    char text[64];
    snprintf(text, sizeof text, "%s%s", mark, item);
    VTermPos found = emulator_find(&visitor->emulator, text);
    return found.col < 0 ? -1 : found.row;
}

void hall_choose(Session *visitor, const char *item)
{
    int row = -1, selected = -1;
    hall_until(visitor,
               (row = int_max(row_of(visitor, "> ", item), row_of(visitor, "  ", item))) >= 0 &&
                   (selected = row_of(visitor, "|  > ", "")) >= 0);
    int rows = row - selected;
    for (int i = 0; i < abs(rows); i++)
        session_type(visitor, rows > 0 ? "s" : "w");
    session_type(visitor, "\r");
}

void hall_win(Session *visitor)
{
    hall_expect(visitor, "arrows run");
    session_type(visitor, "d");
    hall_until(visitor, session_shows(visitor, SHOWN_WHEN_WON) || session_shows(visitor, "Note"));
}
