#include "cli/commands.h"

#include "base/file.h"
#include "data/campaign.h"
#include "run/run.h"
#include "solve/solve.h"
#include "term/clock.h"

#include <unistd.h>

#define REPORT_MS 250

typedef struct {
    Millis started, deadline, reported;
    bool shown; /* there is a terminal to show progress on */
} Progress;

typedef struct {
    int throws, uses;
} Presses;

static bool on_progress(void *context, const SolveCounts *counts)
{
    Progress *progress = context;
    Millis now = clock_now();
    if (progress->shown && now - progress->reported >= REPORT_MS) {
        progress->reported = now;
        fprintf(stderr, "\rsearching: %3.0f%% of the way, %d states, %zu MB, %.0f s ",
                100 * (1 - counts->remaining), counts->states, counts->bytes >> 20,
                (now - progress->started) / 1000);
    }
    return now < progress->deadline;
}

static int play_win(Run *run, const Solution *solution, Presses *presses)
{
    LIST_EACH (const Buttons, buttons, solution->buttons) {
        run_step(run, *buttons);
        presses->throws += world_happened(run->world, EVENT_THROW);
        presses->uses += world_happened(run->world, EVENT_USE);
    }
    return run->faults.count ? EXIT_FAULT : EXIT_OK;
}

static int print_failure(const Run *run, const Solution *solution)
{
    static const char *const CAUSES[] = {
        [SOLVE_OUT_OF_MOVES] = "ran out of moves (mend the level, or try a smaller --pace)",
        [SOLVE_OUT_OF_TIME] = "ran out of time (allow more with --time)",
        [SOLVE_OUT_OF_MEMORY] = "ran out of memory (allow more with --memory)",
    };
    Buffer map = {0};
    solution_draw(solution, run->level, &map);
    fprintf(stderr, "%s'%c' is where the player got to, and '%c' the nearest to a win\n",
            buffer_text(&map), SOLVE_REACHED, SOLVE_CLOSEST);
    buffer_free(&map);
    Cell closest = {solution->closest.column,
                    int_clamp(solution->closest.row, 0, run->level->rows - 1)};
    Error error;
    error_set(&error, level_place(run->level, closest),
              "a win was not found: after %d states the search %s", solution->counts.states,
              CAUSES[solution->outcome]);
    return complain(&error);
}

/* Leaves the run at its win, if there is one. */
static int search(Run *run, const Options *options, Presses *presses)
{
    Millis now = clock_now();
    Progress progress = {now, now + 1000.0 * options->time, now, isatty(STDERR_FILENO)};
    SolveOptions limits = {
        .pace = options->pace,
        .gems = options->gems,
        .sighted = options->sighted,
        .unseen = options->unseen,
        .memory = (size_t)options->memory << 20,
        .progress = on_progress,
        .context = &progress,
    };
    run->muted = true;
    Solution solution = solve(run->world, &limits);
    run->muted = false;
    if (progress.reported > progress.started)
        fputs("\n", stderr);
    int status = solution.outcome == SOLVE_WON ? play_win(run, &solution, presses)
                                               : print_failure(run, &solution);
    solution_free(&solution);
    return status;
}

static int solve_run(Run *run, const Options *options, Presses *presses)
{
    /* A win past an enemy that is frozen by a fault would prove nothing. */
    return run->faults.count ? EXIT_FAULT : search(run, options, presses);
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

/* Those of its campaign, or of the folder itself if it has none. */
static bool list_levels(const char *folder, PathList *paths, Error *error)
{
    char *file = path_join(folder, "campaign");
    bool has_campaign = path_exists(file);
    free(file);
    if (!has_campaign) {
        *paths = path_list(folder, "*.level");
        return paths->count ||
               FAIL(error, (Place){.file = folder},
                    "there is no campaign and no .level file here (name a level, or a pack)");
    }
    Campaign campaign;
    if (!campaign_load(&campaign, folder, error))
        return false;
    LIST_EACH (const CampaignLevel, level, campaign.levels)
        LIST_PUSH(*paths, memory_string(level->path));
    campaign_free(&campaign);
    return true;
}

static int solve_folder(const Options *options, const char *folder)
{
    Error error;
    PathList paths = {0};
    int status = list_levels(folder, &paths, &error) ? EXIT_OK : complain(&error);
    LIST_EACH (char *, path, paths)
        status |= print_verdict(options, *path);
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
    int status = print_replay(options, &file);
    free(file.path);
    return status;
}
