#include "screens/best_run.h"

#include "base/file.h"

#include <inttypes.h>

enum { FULL_SPEED = 100 };

/* The level's name if it is installed, or else its name and where it is. */
static char *record_key(const LevelFile *file)
{
    char *stem = path_stem(file->path);
    if (file->installed)
        return stem;
    char *whole = realpath(file->path, NULL);
    char *key = string_format("%.60s-%08" PRIx32, stem,
                              (uint32_t)hash_string(0, whole ? whole : file->path));
    free(whole);
    free(stem);
    return key;
}

Record best_run_record(const Ui *ui, const LevelFile *file)
{
    char *key = record_key(file);
    Record record = progress_record(ui->progress, key);
    free(key);
    return record;
}

static Run *open_ghost(const BestRun *best)
{
    Text text;
    if (!progress_best_replay(best->ui->progress, best->key, &text))
        return NULL;
    Error ignored; /* a best run that cannot be read is no reason not to play */
    Run *ghost = run_open_replay(&text, NULL, &ignored);
    text_free(&text);
    return ghost;
}

void best_run_open(BestRun *best, Ui *ui, const LevelFile *file, const Run *run)
{
    *best = (BestRun){.ui = ui, .key = record_key(file)};
    if (file->installed && ui->run_options->mods.count)
        best->unranked = "mods";
    Record record = progress_record(ui->progress, best->key);
    if (record.version != run->version)
        return;
    best->ticks = record.ticks;
    if (ui->settings.config.ghost)
        best->ghost = open_ghost(best);
}

void best_run_close(BestRun *best)
{
    run_close(best->ghost);
    free(best->key);
    *best = (BestRun){0};
}

void best_run_step(BestRun *best)
{
    const Config *config = &best->ui->settings.config;
    if ((config->no_deaths || config->speed != FULL_SPEED) && !best->unranked)
        best->unranked = "assist";
    if (best->ghost)
        run_replay_step(best->ghost);
}

void best_run_disqualify(BestRun *best, const char *reason)
{
    best->unranked = reason;
    run_close(best->ghost);
    best->ghost = NULL;
}

const Player *best_run_ghost(const BestRun *best)
{
    const World *world = best->ghost && best->ui->settings.config.ghost ? best->ghost->world : NULL;
    return world && world->status == STATUS_PLAYING ? &world->player : NULL;
}

void best_run_report_win(BestRun *best, Run *run)
{
    Buffer replay = {0};
    run_write(run, &replay);
    if (run->faults.count && !best->unranked)
        best->unranked = "broken script";
    Victory victory = {run->world->tally.tick, run->world->tally.gems, run->version,
                       best->unranked != NULL, replay.data};
    best->honours = progress_report(best->ui->progress, best->key, victory);
    buffer_free(&replay);
}
