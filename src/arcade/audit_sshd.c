#include "arcade/audit.h"

#include "base/file.h"
#include "base/names.h"
#include "base/reader.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUOTES "'\""
#define NO_KEY "visitors without a key are refused"
#define NO_ACCOUNT "keys are not told apart"
#define WAY_IN "visitors can do more than play"

static const struct {
    const char *keyword, *value, *otherwise;
} WANTED[] = {
    {"AuthenticationMethods", "publickey keyboard-interactive", "some visitors are refused"},
    {"PubkeyAuthentication", "yes", NO_ACCOUNT},
    {"ExposeAuthInfo", "yes", NO_ACCOUNT},
    {"PasswordAuthentication", "no", NO_ACCOUNT},
    {"KbdInteractiveAuthentication", "yes", NO_KEY},
    {"PermitEmptyPasswords", "yes", NO_KEY},
    {"UsePAM", "yes", NO_KEY},
    {"PermitTTY", "yes", "nobody can play"},
    {"AuthorizedKeysFile", "none", WAY_IN},
    {"DisableForwarding", "yes", WAY_IN},
    {"X11Forwarding", "no", WAY_IN},
    {"AllowAgentForwarding", "no", WAY_IN},
    {"PermitTunnel", "no", WAY_IN},
    {"PermitUserRC", "no", WAY_IN},
    {"MaxSessions", "1", "one connection can take many seats"},
};

/* With any of these, a client could choose who it is or what is run. */
static const char *const GUARDED_VARIABLES[] = {"SSH_USER_AUTH", "LD_PRELOAD", "BASH_ENV"};

static const Place SSHD = {.file = "sshd"};

/* Gathers both of its outputs, and returns whether it succeeded. */
static bool capture(const char *const *command, Buffer *out)
{
    int ends[2], status = -1;
    if (pipe(ends) != 0)
        return false;
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execv(command[0], (char *const *)command);
        perror(command[0]);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    char bytes[1024];
    for (ssize_t size; (size = read(ends[0], bytes, sizeof bytes)) > 0;)
        buffer_add(out, bytes, (size_t)size);
    close(ends[0]);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* The values of every line with that keyword, with spaces between, for the caller to free. */
static char *setting(const Text *settings, const char *keyword)
{
    Buffer value = {0};
    buffer_puts(&value, "");
    Reader reader = reader_open(settings);
    while (reader_next(&reader)) {
        char *cursor = reader.line;
        if (name_equal(reader_word(&cursor), keyword))
            buffer_printf(&value, "%s%s", value.length ? " " : "", reader_skip_space(cursor));
    }
    reader_close(&reader);
    return value.data;
}

/* Whether a pattern of that setting matches, whatever host it names. An empty list gives `if_none`.
 */
static bool lists(const Text *settings, const char *keyword, const char *name, bool if_none)
{
    char *patterns = setting(settings, keyword), *cursor = patterns;
    bool listed = !*patterns && if_none;
    for (char *pattern; (pattern = reader_word(&cursor));) {
        pattern[strcspn(pattern, "@")] = '\0';
        listed |= fnmatch(pattern, name, 0) == 0;
    }
    free(patterns);
    return listed;
}

/* Cuts the folder out of a line of shell, in which it may be quoted. NULL if there is none. */
static const char *hosted_folder(char *command)
{
    char *start = strstr(command, "--arcade");
    if (!start)
        return NULL;
    start += strlen("--arcade");
    start += strspn(start, "= " QUOTES);
    start[strcspn(start, strchr(QUOTES, start[-1]) ? QUOTES : " ")] = '\0';
    return start;
}

static void audit_command(const Text *settings, const char *folder, const Reporter *reporter)
{
    char *command = setting(settings, "ForceCommand"), *whole = realpath(folder, NULL);
    const char *hosted = hosted_folder(command);
    if (!hosted || !path_same(hosted, folder))
        report_at(reporter, SSHD,
                  "ForceCommand does not start this arcade (write ForceCommand gulch --arcade %s, "
                  "with the program's whole path)",
                  whole ? whole : folder);
    else if (*command == '/' && access(reader_word(&(char *){command}), X_OK) != 0)
        report_at(reporter, SSHD, "ForceCommand's %s cannot be run (install it)", command);
    free(whole);
    free(command);
}

static void audit_keys_command(const Text *settings, const Reporter *reporter)
{
    char *command = setting(settings, "AuthorizedKeysCommand"), *cursor = command;
    const char *program = reader_word(&cursor);
    struct stat status;
    if (!program || !strstr(cursor, "%k"))
        report_at(reporter, SSHD,
                  "AuthorizedKeysCommand does not accept every key, so " NO_ACCOUNT
                  " (write AuthorizedKeysCommand /bin/echo %%t %%k)");
    else if (stat(program, &status) != 0 || status.st_uid != 0 ||
             (status.st_mode & (S_IWGRP | S_IWOTH)))
        report_at(reporter, SSHD,
                  "AuthorizedKeysCommand's %s is not root's alone, so " NO_ACCOUNT
                  " (use /bin/echo)",
                  program);
    free(command);
}

static void audit_settings(const Text *settings, const char *user, const Reporter *reporter)
{
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        char *value = setting(settings, WANTED[i].keyword);
        if (strcmp(value, WANTED[i].value) != 0)
            report_at(reporter, SSHD, "%s is '%.80s' for %s, so %s (write %s %s)",
                      WANTED[i].keyword, value, user, WANTED[i].otherwise, WANTED[i].keyword,
                      WANTED[i].value);
        free(value);
    }
    for (int i = 0; i < COUNT_OF(GUARDED_VARIABLES); i++)
        if (lists(settings, "AcceptEnv", GUARDED_VARIABLES[i], false))
            report_at(reporter, SSHD, "AcceptEnv lets a client set %s (narrow it)",
                      GUARDED_VARIABLES[i]);
    if (!lists(settings, "AllowUsers", user, true))
        report_at(reporter, SSHD, "AllowUsers leaves out %s (add the user to it)", user);
}

void audit_sshd(const char *folder, const char *user, const char *config, const Reporter *reporter)
{
    const char *named = getenv("SSHD"), *program = named ? named : "/usr/sbin/sshd";
    /* Nothing connects: the address only chooses among Match blocks, and is one kept for examples.
     */
    char *visitor = string_format("user=%s,host=visitor,addr=192.0.2.1", user);
    const char *const command[] = {program, "-T", "-C", visitor, config ? "-f" : NULL,
                                   config,  NULL};
    Buffer out = {0};
    Text settings = {0};
    Error ignored;
    if (capture(command, &out) &&
        text_decode(&settings, "sshd", buffer_text(&out), out.length, &ignored)) {
        audit_command(&settings, folder, reporter);
        audit_keys_command(&settings, reporter);
        audit_settings(&settings, user, reporter);
    } else {
        report_at(reporter, SSHD,
                  "cannot learn its settings: %.*s (run this as root, or name sshd in $SSHD)",
                  (int)strcspn(buffer_text(&out), "\r\n"), buffer_text(&out));
    }
    text_free(&settings);
    buffer_free(&out);
    free(visitor);
}
