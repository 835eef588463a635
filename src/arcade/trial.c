#include "arcade/trial.h"

void trial_open(Trial *trial, Database *database, const RunOptions *options, const LevelFile *file,
                Course course)
{
    *trial = (Trial){database, options, *file, course};
    database_begin(database, TO_READ);
    trial->untried = runs_untried(database, &trial->course);
    database_end(database, &(Error){0}); /* reading the board will meet it again */
}

void trial_close(Trial *trial)
{
    ghost_close(&trial->ghost);
    run_close(trial->model);
    LIST_FREE(trial->untried);
    *trial = (Trial){0};
}

/* False if the level does not load, or has changed once more. */
static bool open_model(Trial *trial)
{
    if (trial->model)
        return true;
    Run *run = run_open(trial->options, &trial->file, NULL, &(Error){0});
    Course course = run ? course_of(&run->replay) : (Course){0};
    if (course_equal(&course, &trial->course))
        trial->model = run;
    else
        run_close(run);
    return trial->model != NULL;
}

/* A restore may have given the id to another run. */
static bool judge(Trial *trial, bool wins, bool unseen)
{
    database_begin(trial->database, TO_WRITE);
    if (database_replacements(trial->database) != trial->replacements)
        database_refuse(trial->database, "the database has been restored");
    runs_judge(trial->database, LIST_LAST(trial->untried), &trial->course, wins, unseen);
    bool stored = database_end(trial->database, &(Error){0});
    trial->untried.count -= stored;
    return stored;
}

static bool take_up_next(Trial *trial)
{
    int64_t run = LIST_LAST(trial->untried);
    Text text = {0};
    Replay stored;
    Error ignored;
    database_begin(trial->database, TO_READ);
    bool is_due = runs_is_untried(trial->database, run, &trial->course); /* by any other visit */
    bool is_whole = is_due && runs_replay(trial->database, run, "run", &text) &&
                    replay_parse(&stored, &text, &ignored);
    bool was_read = database_end(trial->database, &ignored);
    trial->replacements = database_replacements(trial->database);
    text_free(&text);
    if (is_whole) {
        ghost_open(&trial->ghost, trial->model, &stored);
        replay_free(&stored);
        return trial->ghost.run != NULL;
    }
    if (was_read && is_due)
        return judge(trial, false, false);
    trial->untried.count -= was_read;
    return was_read;
}

static bool play_on(Trial *trial)
{
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        if (ghost_step(&trial->ghost))
            continue;
        const Run *run = trial->ghost.run;
        bool judged = run && judge(trial, run->world->status == STATUS_WON && !run->faults.count,
                                   run->world->tally.spotted == 0);
        ghost_close(&trial->ghost);
        return judged;
    }
    return true;
}

bool trial_work(Trial *trial)
{
    return trial->untried.count && open_model(trial) &&
           (trial->ghost.run ? play_on(trial) : take_up_next(trial));
}
