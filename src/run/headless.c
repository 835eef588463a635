#include "run/headless.h"

/* A hash is of all that went before it, so only the last check can leave ticks uncovered. */
static bool ends_at_last_check(const Run *run, const char *path, Error *error)
{
    const Tape *tape = &run->replay.tape;
    const Check *last = &LIST_LAST(tape->checks);
    Place place = {path, last->line, 0};
    if (last->tick > run->world->tally.tick)
        return FAIL(error, place,
                    "the replay diverges at tick %d: the run ends there, before this check (%s)",
                    run->world->tally.tick, RUN_DIVERGENCE_ADVICE);
    if (last->tick < tape_length(tape))
        return FAIL(error, place,
                    "this is the last check, so ticks %d to %d cannot be verified (was the replay "
                    "cut short?)",
                    last->tick + 1, tape_length(tape));
    return true;
}

bool verify_replay(Run *run, const char *path, FILE *trace, Error *error)
{
    if (!run->replay.tape.checks.count)
        return FAIL(
            error, (Place){path, 1, 0},
            "the replay has no check lines, so nothing can be verified (was it cut short?)");
    bool matches = run_verify(run, path, error);
    while (matches && run_replay_step(run)) {
        matches = run_verify(run, path, error);
        if (trace)
            trace_print(run->world, trace);
    }
    return matches && ends_at_last_check(run, path, error);
}

static const Expectation *next_of(const ExpectChecker *checker)
{
    const Tape *tape = checker->tape;
    return checker->tried < tape->expectations.count ? &tape->expectations.items[checker->tried]
                                                     : NULL;
}

static void try_line(ExpectChecker *checker, Run *run, const Expectation *line)
{
    Error error;
    if (!scripts_expect(run->scripts, line->expression, (Place){checker->path, line->line, 0},
                        &error)) {
        checker->reporter.report(checker->reporter.context, &error);
        checker->failed++;
    }
}

void expect_checker_look(ExpectChecker *checker, Run *run)
{
    for (const Expectation *next; (next = next_of(checker)) && next->tick == run->world->tally.tick;
         checker->tried++)
        try_line(checker, run, next);
}

bool expect_checker_finish(ExpectChecker *checker, Run *run)
{
    bool won = run->world->status == STATUS_WON;
    for (const Expectation *next; (next = next_of(checker)); checker->tried++) {
        if (won && next->tick == tape_length(checker->tape)) {
            try_line(checker, run, next);
            continue;
        }
        report_at(&checker->reporter, (Place){checker->path, next->line, 0},
                  "the run %s at tick %d, and this comes after tick %d (%s)",
                  won ? "was won" : "ended", run->world->tally.tick, next->tick,
                  won ? "put fewer ticks above it, or none below it" : "let it run for longer");
        checker->failed++;
    }
    return !checker->failed;
}
