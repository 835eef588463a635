#include "arcade/audit.h"

#include "base/file.h"
#include "base/names.h"
#include "base/reader.h"

#include <fnmatch.h>
#include <grp.h>
#include <pwd.h>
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

/* A client may set these. Too many others choose who it is, what is run or what is read. */
static const char *const HARMLESS_VARIABLES[] = {
    "LANG", "LANGUAGE",      "LC_*",       "NO_COLOR",     "COLORTERM",
    "TZ",   "TERM_PROGRAM*", "XMODIFIERS", "GIT_PROTOCOL",
};

/* The settings for one user, on one of the addresses that sshd listens on. */
typedef struct {
    const char *folder, *user, *config;
    const Reporter *reporter;
    char name[80]; /* of the address, for reports */
    Text settings;
    int faults;
} Audit;

#define OBJECT(audit, ...)                                                                         \
    ((audit)->faults++, report_at((audit)->reporter, (Place){.file = (audit)->name}, __VA_ARGS__))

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

static bool is_user(const char *pattern, const char *user)
{
    return fnmatch(pattern, user, 0) == 0;
}

/* AllowUsers may admit the user from only some hosts. */
static bool is_user_from_anywhere(const char *pattern, const char *user)
{
    char *bare = string_format("%.*s", (int)strcspn(pattern, "@"), pattern);
    bool matches = is_user(bare, user);
    free(bare);
    return matches;
}

/* DenyUsers may keep out only some hosts, and the arcade is then open. */
static bool is_user_from_everywhere(const char *pattern, const char *user)
{
    return (!strchr(pattern, '@') || name_ends_with(pattern, "@*")) &&
           is_user_from_anywhere(pattern, user);
}

static bool is_group_of(const char *pattern, const char *user)
{
    const struct passwd *account = getpwnam(user);
    bool belongs = false;
    setgrent();
    for (const struct group *group; account && !belongs && (group = getgrent());) {
        bool is_member = group->gr_gid == account->pw_gid;
        for (char *const *member = group->gr_mem; *member; member++)
            is_member |= strcmp(*member, user) == 0;
        belongs = is_member && fnmatch(pattern, group->gr_name, 0) == 0;
    }
    endgrent();
    return belongs;
}

static const struct {
    const char *keyword;
    bool allows;
    bool (*matches)(const char *pattern, const char *user);
} USER_LISTS[] = {
    {"DenyUsers", false, is_user_from_everywhere},
    {"AllowUsers", true, is_user_from_anywhere},
    {"DenyGroups", false, is_group_of},
    {"AllowGroups", true, is_group_of},
};

/* The row of USER_LISTS that keeps the user out, or -1. */
static int refusing_list(const Audit *audit)
{
    int refusing = -1;
    for (int row = 0; row < COUNT_OF(USER_LISTS) && refusing < 0; row++) {
        char *patterns = setting(&audit->settings, USER_LISTS[row].keyword), *cursor = patterns;
        bool listed = !*patterns && USER_LISTS[row].allows;
        for (const char *pattern; (pattern = reader_word(&cursor));)
            listed |= USER_LISTS[row].matches(pattern, audit->user);
        if (listed != USER_LISTS[row].allows)
            refusing = row;
        free(patterns);
    }
    return refusing;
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

static void audit_command(Audit *audit)
{
    char *command = setting(&audit->settings, "ForceCommand");
    char *whole = realpath(audit->folder, NULL);
    const char *hosted = hosted_folder(command);
    if (!hosted || !path_same(hosted, audit->folder))
        OBJECT(audit,
               "ForceCommand does not start this arcade (write ForceCommand gulch --arcade %s, "
               "with the program's whole path; or on a port for others, DenyUsers %s)",
               whole ? whole : audit->folder, audit->user);
    else if (*command == '/' && access(reader_word(&(char *){command}), X_OK) != 0)
        OBJECT(audit, "ForceCommand's %s cannot be run (install it)", command);
    free(whole);
    free(command);
}

static void audit_keys_command(Audit *audit)
{
    char *command = setting(&audit->settings, "AuthorizedKeysCommand"), *cursor = command;
    char *runner = setting(&audit->settings, "AuthorizedKeysCommandUser");
    const char *program = reader_word(&cursor);
    struct stat status;
    if (!program || !strstr(cursor, "%t") || !strstr(strstr(cursor, "%t"), "%k"))
        OBJECT(audit, "AuthorizedKeysCommand does not accept every key, so " NO_ACCOUNT
                      " (write AuthorizedKeysCommand /bin/echo %%t %%k)");
    else if (stat(program, &status) != 0 || status.st_uid != 0 ||
             (status.st_mode & (S_IWGRP | S_IWOTH)))
        OBJECT(audit,
               "AuthorizedKeysCommand's %s is not root's alone, so " NO_ACCOUNT " (use /bin/echo)",
               program);
    if (!getpwnam(runner) && strcmp(runner, "%u") != 0)
        OBJECT(audit,
               "AuthorizedKeysCommandUser is '%.80s', who is no user, so " NO_ACCOUNT
               " (write AuthorizedKeysCommandUser %s)",
               runner, audit->user);
    free(runner);
    free(command);
}

static void audit_variables(Audit *audit)
{
    char *patterns = setting(&audit->settings, "AcceptEnv"), *cursor = patterns;
    for (const char *pattern; (pattern = reader_word(&cursor));) {
        bool harmless = false;
        for (int i = 0; i < COUNT_OF(HARMLESS_VARIABLES); i++)
            harmless |= fnmatch(HARMLESS_VARIABLES[i], pattern, 0) == 0;
        if (!harmless)
            OBJECT(audit,
                   "AcceptEnv lets a client set %.80s (write AcceptEnv LANG LC_* NO_COLOR in the "
                   "Match block, and no other)",
                   pattern);
    }
    free(patterns);
}

static void audit_settings(Audit *audit)
{
    audit_command(audit);
    audit_keys_command(audit);
    audit_variables(audit);
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        char *value = setting(&audit->settings, WANTED[i].keyword);
        if (strcmp(value, WANTED[i].value) != 0)
            OBJECT(audit, "%s is '%.80s' for %s, so %s (write %s %s)", WANTED[i].keyword, value,
                   audit->user, WANTED[i].otherwise, WANTED[i].keyword, WANTED[i].value);
        free(value);
    }
}

/* Nothing connects: the addresses only choose among Match blocks, and the visitor's is one that is
 * kept for examples. */
static bool ask_sshd(Audit *audit, const char *address, const char *port)
{
    const char *named = getenv("SSHD"), *program = named ? named : "/usr/sbin/sshd";
    char *visitor = string_format("user=%s,host=visitor,addr=192.0.2.1,laddr=%s,lport=%s",
                                  audit->user, address, port);
    const char *const command[] = {program,       "-T", "-C", visitor, audit->config ? "-f" : NULL,
                                   audit->config, NULL};
    Buffer out = {0};
    text_free(&audit->settings);
    bool answered =
        capture(command, &out) &&
        text_decode(&audit->settings, "sshd", buffer_text(&out), out.length, &(Error){0});
    if (!answered)
        OBJECT(audit, "cannot learn its settings: %.*s (%s)",
               (int)strcspn(buffer_text(&out), "\r\n"), buffer_text(&out),
               strstr(buffer_text(&out), " line ") ? "mend that line"
                                                   : "run this as root, or name sshd in $SSHD");
    buffer_free(&out);
    free(visitor);
    return answered;
}

/* PAM lets the user in on every port, so each must either start the arcade or refuse them. */
static void audit_addresses(Audit *audit)
{
    char *addresses = setting(&audit->settings, "ListenAddress"), *cursor = addresses;
    int refusing = -1, open = 0;
    for (char *address; !audit->faults && (address = reader_word(&cursor));) {
        char *colon = strrchr(address, ':');
        if (!colon)
            continue;
        snprintf(audit->name, sizeof audit->name, "sshd on port %s", colon + 1);
        address += *address == '[';
        colon[colon[-1] == ']' ? -1 : 0] = '\0';
        if (ask_sshd(audit, address, colon + 1) && (refusing = refusing_list(audit)) < 0) {
            audit_settings(audit);
            open++;
        }
    }
    if (!open && refusing >= 0)
        OBJECT(audit, "%s %s %s (%s)", USER_LISTS[refusing].keyword,
               USER_LISTS[refusing].allows ? "leaves out" : "keeps out", audit->user,
               USER_LISTS[refusing].allows ? "add the user to it" : "take the user out of it");
    free(addresses);
}

void audit_sshd(const char *folder, const char *user, const char *config, const Reporter *reporter)
{
    Audit audit = {folder, user, config, reporter, "sshd"};
    if (ask_sshd(&audit, "0.0.0.0", "22"))
        audit_addresses(&audit);
    text_free(&audit.settings);
}
