#include "cli/commands.h"

#include "run/run.h"
#include "solve/solve.h"
#include "term/clock.h"

#include <unistd.h>

#define REPORT_MS 250

typedef struct {
    Millis started, deadline, reported;
    bool shown; /* there is a terminal to show progress on */
} Watch;

static bool on_progress(void *context, const SolveCounts *counts)
{
    Watch *watch = context;
    Millis now = clock_now();
    if (watch->shown && now - watch->reported >= REPORT_MS) {
        watch->reported = now;
        fprintf(stderr, "\rsearching: %3.0f%% of the way, %d states, %zu MB, %.0f s ",
                100 * (1 - counts->remaining), counts->states, counts->bytes >> 20,
                (now - watch->started) / 1000);
    }
    return now < watch->deadline;
}

static int print_win(Run *run, const Solution *solution)
{
    Buffer text = {0};
    LIST_EACH (const Buttons, buttons, solution->buttons)
        run_step(run, *buttons);
    run_write(run, &text);
    fputs(text.data, stdout);
    buffer_free(&text);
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

static int search(Run *run, const Options *options)
{
    Millis now = clock_now();
    Watch watch = {now, now + 1000.0 * options->time, now, isatty(STDERR_FILENO)};
    SolveOptions limits = {
        .pace = options->pace,
        .gems = options->gems,
        .sighted = options->sighted,
        .memory = (size_t)options->memory << 20,
        .progress = on_progress,
        .context = &watch,
    };
    run->muted = true;
    Solution solution = solve(run->world, &limits);
    run->muted = false;
    if (watch.reported > watch.started)
        fputs("\n", stderr);
    int status =
        solution.outcome == SOLVE_WON ? print_win(run, &solution) : print_failure(run, &solution);
    solution_free(&solution);
    return status;
}

int cmd_solve(const Options *options)
{
    Error error;
    Run *run = run_open_named(&options->run, options->operands.items[0], stderr, &error);
    if (!run)
        return complain(&error);
    /* A win past an enemy that is frozen by a fault would prove nothing. */
    int status = run->faults.count ? EXIT_FAULT : search(run, options);
    run_close(run);
    return status;
}
