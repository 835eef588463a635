#include "run/examiner.h"

static const Expectation *next_of(const Examiner *examiner)
{
    const Tape *tape = examiner->tape;
    return examiner->tried < tape->expectations.count ? &tape->expectations.items[examiner->tried]
                                                      : NULL;
}

void examiner_look(Examiner *examiner, Run *run)
{
    for (const Expectation *next;
         (next = next_of(examiner)) && next->tick == run->world->tally.tick; examiner->tried++) {
        Error error;
        if (!scripts_expect(run->scripts, next->expression, (Place){examiner->path, next->line, 0},
                            &error)) {
            examiner->reporter.report(examiner->reporter.context, &error);
            examiner->failed++;
        }
    }
}

bool examiner_finish(Examiner *examiner, const Run *run)
{
    bool won = run->world->status == STATUS_WON;
    for (const Expectation *next; (next = next_of(examiner)); examiner->tried++) {
        report_at(&examiner->reporter, (Place){examiner->path, next->line, 0},
                  "the run %s at tick %d, and this comes after tick %d (%s)",
                  won ? "was won" : "ended", run->world->tally.tick, next->tick,
                  won ? "put fewer ticks above it" : "let it run for longer");
        examiner->failed++;
    }
    return !examiner->failed;
}
