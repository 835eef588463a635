#include "cli/commands.h"

#include "cli/solving.h"
#include "solve/solve.h"
#include "term/clock.h"

#include <string.h>

#define DEFAULT_SECONDS 300.0

typedef struct {
    int throws, uses;
} Presses;

static int play_win(Run *run, const ButtonList *win, Presses *presses)
{
    LIST_EACH (const Buttons, buttons, *win) {
        run_step(run, *buttons);
        presses->throws += world_happened(run->world, EVENT_THROW);
        presses->uses += world_happened(run->world, EVENT_USE);
    }
    return run->faults.count ? EXIT_FAULT : EXIT_OK;
}

static int print_failure(const Run *run, const Solution *solution)
{
    static const char *const CAUSES[] = {
        [SOLVE_SEARCHING] = "ran out of time (allow more with --time)",
        [SOLVE_OUT_OF_MOVES] = "ran out of moves (mend the level, or try a smaller --pace)",
        [SOLVE_OUT_OF_EFFORT] = "ran out of effort (allow more with --effort)",
        [SOLVE_OUT_OF_MEMORY] = "ran out of memory (allow more with --memory)",
    };
    solving_print_map(run, solution->reached, &solution->closest, stderr);
    fprintf(stderr,
            "'%c', or '%c' in grass, is where the player got to, and '%c' the nearest to a win\n",
            MAP_PASSED, MAP_PASSED_IN_GRASS, MAP_CLOSEST);
    Cell closest = {solution->closest.column,
                    int_clamp(solution->closest.row, 0, run->level->rows - 1)};
    Error error;
    error_set(&error, level_place(run->level, closest),
              "a win was not found: after %d states the search %s", solution->counts.states,
              CAUSES[solution->outcome]);
    return complain(&error);
}

/* Its list of signals is the caller's to free. */
static SolveOptions solve_options(const Options *options)
{
    SolveOptions wanted = {
        .pace = options->pace,
        .memory = (size_t)options->memory << 20,
        .effort = options->effort * (int64_t)1000,
        .gems = options->gems,
        .sighted = options->sighted,
        .unseen = options->unseen,
    };
    LIST_EACH (const char *const, what, options->without) {
        if (strcmp(*what, "throw") == 0)
            wanted.no_throw = true;
        else if (strcmp(*what, "takedown") == 0)
            wanted.no_takedown = true;
        else if (strcmp(*what, "sneak") == 0)
            wanted.no_sneak = true;
        else
            LIST_PUSH(wanted.kept_down, *what);
    }
    return wanted;
}

/* Leaves the run at its win, if there is one. */
static int find_win(Run *run, const Options *options, Presses *presses)
{
    /* With --effort alone the clock has no say, or the result would depend on the machine. */
    double seconds = options->effort ? INFINITY : DEFAULT_SECONDS;
    if (options->time)
        seconds = options->time;
    SolveOptions wanted = solve_options(options);
    ProgressLine progress = progress_start();
    Search *search = search_open(run->world, &wanted);
    const Solution *solution = search_solution(search);
    run->muted = true;
    while (search_work(search))
        if (progress_show(&progress, "searching", 1 - solution->counts.remaining) >= seconds)
            break;
    run->muted = false;
    progress_erase(&progress);
    int status = solution->outcome == SOLVE_WON ? EXIT_OK : print_failure(run, solution);
    ButtonList win = {0};
    solution_copy_buttons(solution, &win);
    search_close(search);
    status |= play_win(run, &win, presses);
    LIST_FREE(win);
    LIST_FREE(wanted.kept_down);
    return status;
}

static int solve_run(Run *run, const Options *options, Presses *presses)
{
    /* A win past an enemy that is frozen by a fault would prove nothing. */
    return run->faults.count ? EXIT_FAULT : find_win(run, options, presses);
}

static int print_replay(const Options *options, const LevelFile *file)
{
    Error error;
    Run *run = run_open(&options->run, file, stderr, &error);
    if (!run)
        return complain(&error);
    int status = solve_run(run, options, &(Presses){0});
    if (run->world->status == STATUS_WON) {
        Buffer text = {0};
        run_write(run, &text);
        fputs(text.data, stdout);
        buffer_free(&text);
    }
    run_close(run);
    return status;
}

static void describe_win(const World *world, Presses presses)
{
    const Level *level = world->level;
    printf("won in %.2f s", world->tally.tick * TICK_SECONDS);
    if (level->par > 0)
        printf(" (par %g)", level->par);
    printf(", gems %d/%d", world->tally.gems, level->gems.count);
    printf(", spotted %d, throws %d, uses %d", world->tally.spotted, presses.throws, presses.uses);
}

/* Replays one after another would be no replay, so a folder gets a line for each level. */
static int print_verdict(const Options *options, char *path)
{
    Error error;
    Presses presses = {0};
    Millis started = clock_now();
    Run *run = run_open(&options->run, &(LevelFile){.path = path}, stderr, &error);
    int status = run ? solve_run(run, options, &presses) : complain(&error);
    error_set(&error, (Place){0}, "%s", path); /* which makes it safe to print */
    printf("%s: ", error.text);
    if (run && status == EXIT_OK)
        describe_win(run->world, presses);
    else
        fputs("not won", stdout);
    printf("; searched for %.1f s\n", (clock_now() - started) / 1000);
    fflush(stdout);
    run_close(run);
    return status;
}

/* Whether the level gives it as a value, or a script has it as a string. */
static bool names_signal(const Run *run, const char *signal)
{
    bool found = run->level->goal && strcmp(run->level->goal, signal) == 0;
    for (int letter = 0; letter < LEVEL_LETTERS; letter++)
        LIST_EACH (const Setting, setting, run->level->legend[letter].settings)
            found |= strcmp(setting->value, signal) == 0;
    for (const char *quote = "\"'"; *quote; quote++) {
        char *quoted = string_format("%c%s%c", *quote, signal, *quote);
        LIST_EACH (const Script, script, run->replay.library.scripts)
            found |= strstr(script->text.data, quoted) != NULL;
        free(quoted);
    }
    return found;
}

/* A level that does not open has an error of its own to come. */
static bool may_have_signal(const Options *options, const LevelFile *file, const char *signal)
{
    Run *run = run_open(&options->run, file, NULL, &(Error){0});
    bool may = !run || run->faults.count || names_signal(run, signal);
    run_close(run);
    return may;
}

/* Every win does without a misspelt word, so one that none of the levels knows is refused. */
static int check_without(const Options *options, PathList paths, bool installed)
{
    SignalList signals = solve_options(options).kept_down;
    int status = EXIT_OK;
    LIST_EACH (const char *const, signal, signals) {
        bool known = false;
        for (int i = 0; i < paths.count && !known; i++)
            known = may_have_signal(
                options, &(LevelFile){.path = paths.items[i], .installed = installed}, *signal);
        if (known || status != EXIT_OK)
            continue;
        Error error;
        error_set(
            &error, (Place){0},
            "--without cannot be '%.60s' (use throw, takedown, sneak, or a signal that the level or its scripts name)",
            *signal);
        status = complain_of_usage(&error);
    }
    LIST_FREE(signals);
    return status;
}

static int solve_folder(const Options *options, const char *folder)
{
    Error error;
    PathList paths = {0};
    int refusal = solving_list_levels(folder, &paths, &error) ? check_without(options, paths, false)
                                                              : complain(&error);
    int status = refusal;
    for (int i = 0; i < paths.count && !refusal; i++)
        status |= print_verdict(options, paths.items[i]);
    path_list_free(&paths);
    return status;
}

int cmd_solve(const Options *options)
{
    const char *name = options->operands.items[0];
    LevelFile file;
    Error error;
    if (!folders_find_level(&options->run, name, &file, &error))
        return path_is_folder(name) ? solve_folder(options, name) : complain(&error);
    int refusal =
        check_without(options, (PathList){.items = &file.path, .count = 1}, file.installed);
    int status = refusal ? refusal : print_replay(options, &file);
    free(file.path);
    return status;
}
