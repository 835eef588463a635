#include "cli/options.h"

#include "cli/commands.h"
#include "data/tape.h"
#include "heist/order.h"
#include "input/controls.h"
#include "solve/solve.h"

#include <limits.h>
#include <string.h>

static const struct {
    const char *name, *operands;
    int least, most;
    Command *run;
    const char *help;
} COMMANDS[] = {
    {"", "", 0, 0, cmd_play, "title screen and campaign"},
    {"play", "LEVEL", 1, 1, cmd_play, "a level, a pack's folder, or a replay to race"},
    {"heist", "[SEED]", 0, 1, cmd_heist, "a generated level"},
    {"daily", "[YYYY-MM-DD]", 0, 1, cmd_daily, "the heist of today, or of that day"},
    {"edit", "FILE", 1, 1, cmd_edit, "draw a level, new or old"},
    {"check", "FILE...", 1, INT_MAX, cmd_check, "check levels and scripts without playing"},
    {"graph", "SCRIPT", 1, 1, cmd_graph, "print a script's state machine for Graphviz"},
    {"sim", "LEVEL", 1, 1, cmd_sim, "run without a terminal, and print JSON"},
    {"test", "FOLDER", 1, 1, cmd_test, "run the tapes in a folder's tapes/"},
    {"replay", "FILE", 1, 1, cmd_replay, "watch a replay"},
    {"solve", "LEVEL", 1, 1, cmd_solve, "print a winning replay, or try each level of a folder"},
    {"review", "LEVEL", 1, 1, cmd_review, "say what the solver finds in a level or a folder"},
    {"new", "enemy|level|pack NAME", 2, 2, cmd_new, "write a working starter in this folder"},
    {"keys", "", 0, 0, cmd_keys, "show what this terminal sends, and its controls"},
    {"host", "DIR VERB...", 2, INT_MAX, cmd_host, "check, back up and manage an arcade"},
};

static const char *const CAMERAS[] = {"auto", "follow", "page", NULL};

typedef struct {
    Field field; /* the end of its name is the option's, with _ for - */
    const char *argument;
    const char *commands; /* that take it, or NULL for all; the campaign counts as play */
    const char *help;
} Option;

/* NOLINTBEGIN(bugprone-sizeof-expression): the size of a pointer is what is meant */
static const Option OPTIONS[] = {
    {CHOICE_FIELD(Options, ui.input, SCHEME_NAMES), "auto|held|latched",
     "play heist daily edit replay keys", "which controls to use"},
    {CHOICE_FIELD(Options, ui.camera, CAMERAS), "auto|follow|page", "play heist daily edit replay",
     "scroll, or turn pages for a slow link"},
    {WHOLE_FIELD(Options, ui.speed, 10, 400), "PERCENT", "play heist daily edit replay",
     "run slower or faster; sets no records"},
    {FLAG_FIELD(Options, ui.no_color), NULL, NULL, "draw without colour"},
    {OTHER_FIELD(Options, run.seed), "N", "play edit check sim test solve review",
     "seed the enemies' random numbers (default 0)"},
    {OTHER_FIELD(Options, run.mods), "DIR", "play edit check graph sim test solve review replay",
     "look for scripts here too; may be repeated"},
    {OTHER_FIELD(Options, record), "FILE", "play heist daily sim", "write a replay of the run"},
    {FLAG_FIELD(Options, ui.debug), NULL, "play heist daily replay",
     "show the debug overlay, and reload on save"},
    {FLAG_FIELD(Options, run.guest), NULL, "play", "for hosting: every level open, no user files"},
    {OTHER_FIELD(Options, hosting.arcade), "DIR", "play",
     "play: host an arcade, keeping its state there"},
    {WHOLE_FIELD(Options, hosting.seats, 1, SEATS_MAX), "N", "play",
     "play: most visits to it at once (default 200)"},
    {WHOLE_FIELD(Options, hosting.per_address, 1, SEATS_MAX), "N", "play",
     "play: most from one address (default 16)"},
    {WHOLE_FIELD(Options, ui.idle, 1, 86400), "SECONDS", "play",
     "a guest leaves after so long idle (default 600)"},
    {WHOLE_FIELD(Options, ui.visit, 1, 1e8), "SECONDS", "play",
     "play: a guest's longest stay (default 7200)"},
    {WHOLE_FIELD(Options, grade, 1, HEIST_GRADES), "N", "heist",
     "heist: how hard, from 1 to 5 (default 2)"},
    {OTHER_FIELD(Options, rooms), "DIR", "heist", "heist: add the rooms there; may be repeated"},
    {FLAG_FIELD(Options, print), NULL, "heist daily", "heist, daily: write the level's text"},
    {OTHER_FIELD(Options, tape), "FILE", "sim", "sim: press the buttons of a tape or replay"},
    {WHOLE_FIELD(Options, ticks, 0, TAPE_MAX_TICKS), "N", "sim", "sim: stop after so many ticks"},
    {FLAG_FIELD(Options, trace), NULL, "sim replay", "sim, replay --verify: print every tick"},
    {FLAG_FIELD(Options, verify), NULL, "replay", "replay: check its hashes, without a terminal"},
    {WHOLE_FIELD(Options, pace, 1, SOLVE_MAX_PACE), "TICKS", "solve",
     "solve: ticks between key presses (default 9)"},
    {FLAG_FIELD(Options, gems), NULL, "solve", "solve: collect every gem"},
    {FLAG_FIELD(Options, sighted), NULL, "solve", "solve: make no blind jump at 80x24"},
    {FLAG_FIELD(Options, unseen), NULL, "solve", "solve: win without being spotted"},
    {OTHER_FIELD(Options, without), "WHAT", "solve",
     "solve: no throw, takedown, sneak, or such a signal"},
    {WHOLE_FIELD(Options, effort, 1, 1e9), "N", "solve review",
     "solve, review: stop a search at N thousand ticks"},
    {WHOLE_FIELD(Options, time, 1, 1e6), "SECONDS", "solve",
     "solve: give up after so long (default 300)"},
    {WHOLE_FIELD(Options, memory, 1, 1e6), "MB", "solve review",
     "solve, review: use at most so much (default 256)"},
    {FLAG_FIELD(Options, json), NULL, "review", "review: print a line of JSON for each level"},
    {FLAG_FIELD(Options, help), NULL, NULL, "show this help"},
    {FLAG_FIELD(Options, version), NULL, NULL, "show the version"},
};
/* NOLINTEND(bugprone-sizeof-expression) */

static const Place NOWHERE = {0};

typedef struct {
    char text[24];
} Flag;

static Flag flag_of(const Option *option)
{
    Flag flag;
    const char *dot = strrchr(option->field.name, '.');
    snprintf(flag.text, sizeof flag.text, "--%s", dot ? dot + 1 : option->field.name);
    for (char *underscore; (underscore = strchr(flag.text, '_'));)
        *underscore = '-';
    return flag;
}

static const Option *find_option(const char *word, Error *error)
{
    if (strcmp(word, "-h") == 0)
        word = "--help";
    char *typed = string_format("%.*s", (int)strcspn(word, "="), word);
    Guess guess = guess_start(typed);
    const Option *found = NULL;
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        Flag flag = flag_of(option);
        guess_offer(&guess, flag.text);
        if (strcmp(flag.text, typed) == 0)
            found = option;
    }
    if (!found)
        error_set(error, NOWHERE, "unknown option '%.60s' (%s)", typed,
                  guess_advice(&guess, "put -- before a file whose name starts with a dash"));
    free(typed);
    return found;
}

static bool set_option(Options *options, const Option *option, const char *value, Error *error)
{
    Flag flag = flag_of(option);
    Field field = option->field;
    field.name = flag.text;
    if (!option->argument)
        return value ? FAIL(error, NOWHERE, "%s takes no value", flag.text)
                     : field_set(&field, options, true, NOWHERE, error);
    if (!value || !*value)
        return FAIL(error, NOWHERE, "%s needs a value (write %s %s)", flag.text, flag.text,
                    option->argument);
    if (field.type != FIELD_OTHER)
        return field_parse(&field, options, value, NOWHERE, error);
    if (field.offset == offsetof(Options, run.seed))
        return unsigned_parse(value, 10, &options->run.seed) ||
               FAIL(error, NOWHERE, "--seed cannot be '%.40s' (use a whole number, 0 or more)",
                    value);
    if (field.offset == offsetof(Options, run.mods))
        LIST_PUSH(options->run.mods, value);
    else if (field.offset == offsetof(Options, rooms))
        LIST_PUSH(options->rooms, value);
    else if (field.offset == offsetof(Options, without))
        LIST_PUSH(options->without, value);
    else
        memcpy((char *)options + field.offset, &value, sizeof value);
    return true;
}

/* Takes the command's name off the operands, and gives its row or -1. */
static int take_command(Options *options, Error *error)
{
    if (!options->operands.count)
        return 0;
    const char *name = options->operands.items[0];
    options->operands.count--;
    memmove(options->operands.items, options->operands.items + 1,
            (size_t)options->operands.count * sizeof name);
    Guess guess = guess_start(name);
    for (int row = 1; row < COUNT_OF(COMMANDS); row++) {
        if (strcmp(COMMANDS[row].name, name) == 0)
            return row;
        guess_offer(&guess, COMMANDS[row].name);
    }
    error_set(error, NOWHERE, "unknown command '%.60s' (%s)", name, guess_advice(&guess, ""));
    return -1;
}

static bool applies_to(const Option *option, const char *command)
{
    for (const char *word = option->commands; word && *word; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (length == strlen(command) && strncmp(word, command, length) == 0)
            return true;
        word += length;
    }
    return !option->commands;
}

/* `given` has a flag for each row of OPTIONS. */
static bool settle_command(Options *options, const bool *given, Error *error)
{
    int row = take_command(options, error);
    if (row < 0)
        return false;
    options->command = COMMANDS[row].run;
    if (options->operands.count < COMMANDS[row].least ||
        options->operands.count > COMMANDS[row].most)
        return FAIL(error, NOWHERE, "wrong number of arguments (write gulch %s %s)",
                    COMMANDS[row].name, COMMANDS[row].operands);
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (given[i] && !applies_to(&OPTIONS[i], row ? COMMANDS[row].name : "play"))
            return FAIL(error, NOWHERE, "%s does not apply to %s", flag_of(&OPTIONS[i]).text,
                        row ? COMMANDS[row].name : "the campaign");
    if (options->hosting.arcade) {
        options->command = cmd_arcade;
        options->run.guest = true;
    }
    if (options->run.guest && (options->ui.debug || options->record || options->run.mods.count))
        return FAIL(error, NOWHERE, "%s cannot go with --debug, --record or --mods",
                    options->hosting.arcade ? "--arcade" : "--guest");
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){
        .ui = {.input = OPTION_UNSET,
               .camera = OPTION_UNSET,
               .speed = OPTION_UNSET,
               .idle = 600,
               .visit = 7200},
        .hosting = {.seats = 200, .per_address = 16},
        .ticks = OPTION_UNSET,
        .pace = SOLVE_DEFAULT_PACE,
        .memory = SOLVE_DEFAULT_MEGABYTES,
    };
    bool given[COUNT_OF(OPTIONS)] = {0};
    bool only_operands = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i], *equals = strchr(word, '='),
                   *value = equals ? equals + 1 : NULL;
        if (only_operands || word[0] != '-' || !word[1]) {
            LIST_PUSH(options->operands, word);
            continue;
        }
        only_operands = strcmp(word, "--") == 0;
        if (only_operands)
            continue;
        const Option *option = find_option(word, error);
        if (option && option->argument && !value && i + 1 < argc)
            value = argv[++i];
        if (!option || !set_option(options, option, value, error))
            return false;
        given[option - OPTIONS] = true;
    }
    return options->help || options->version || settle_command(options, given, error);
}

void options_free(Options *options)
{
    LIST_FREE(options->operands);
    LIST_FREE(options->run.mods);
    LIST_FREE(options->without);
    LIST_FREE(options->rooms);
}

void options_print_help(FILE *out)
{
    char start[64];
    fputs("gulch: a stealth platformer for the terminal\n\nUsage:\n", out);
    for (int row = 0; row < COUNT_OF(COMMANDS); row++) {
        snprintf(start, sizeof start, "gulch %s %s", COMMANDS[row].name, COMMANDS[row].operands);
        fprintf(out, "  %-26s  %s\n", start, COMMANDS[row].help);
    }
    fputs("\nOptions:\n", out);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        snprintf(start, sizeof start, "%s %s", flag_of(option).text,
                 option->argument ? option->argument : "");
        fprintf(out, "  %-27s %s\n", start, option->help);
    }
    fputs("\nPress ? in the game for the keys. See gulch(6), gulch-level(5), gulch-enemy(5).\n",
          out);
}
