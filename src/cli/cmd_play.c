/* `gulch` and `gulch play`. Whatever can be wrong is found before the screen is taken. */
#include "cli/commands.h"

#include "base/file.h"
#include "run/recording.h"
#include "screens/loop.h"
#include "screens/menus.h"
#include "screens/play.h"

/* `run` is NULL if no level has been chosen yet, and `raced` unless that is in a replay. */
static bool take_screen(Ui *ui, const LevelSet *set, const Run *run, const char *raced,
                        Error *error)
{
    if (ui->record && !recording_allowed(ui->record, run, raced, error))
        return false;
    if (!ui_take_terminal(ui, error))
        return false;
    ui_load_progress(ui);
    for (int i = 0; i < set->campaign.levels.count; i++)
        level_set_carry_over(set, ui, i);
    return true;
}

/* A level of the installed campaign leads on to the next. */
static void play_from(Ui *ui, const LevelSet *set, LevelFile file, Run *run)
{
    int index = campaign_find(&set->campaign, path_name(file.path));
    if (file.installed)
        playthrough_push(ui, set, &index, run);
    else
        play_push(ui, (ChosenLevel){file}, run, NULL);
    loop_run(ui);
}

static Run *open_race(const RunOptions *options, LevelFile *file, const Text *text, Replay *rival,
                      Error *error)
{
    if (options->mods.count) {
        error_set(error, (Place){.file = file->path},
                  "a race is run with the replay's own scripts (leave out --mods)");
        return NULL;
    }
    Replay parsed;
    if (!run_read_replay(&parsed, text, error))
        return NULL;
    *rival = parsed;
    file->rival = rival;
    return run_open(options, file, NULL, error);
}

/* The file may be a pipe, so it is read only once. If it is a replay, that goes in `rival`. */
static Run *open_file(const RunOptions *options, LevelFile *file, Replay *rival, Error *error)
{
    Replay start;
    if (!run_prepare(&start, options, file, error))
        return NULL;
    if (!replay_recognise(&start.level))
        return run_start(&start, NULL, error);
    Run *run = open_race(options, file, &start.level, rival, error);
    replay_free(&start);
    return run;
}

static bool load_set(LevelSet *set, LevelFile *file, Error *error)
{
    if (file->installed)
        return level_set_load(set, NULL, error);
    if (!file->rival)
        set->campaign = campaign_beside(file->path);
    file->pack_id = set->campaign.id;
    return true;
}

static bool play_level(Ui *ui, LevelSet *set, const char *name, Error *error)
{
    LevelFile file;
    if (!folders_find_level(ui->run_options, name, &file, error))
        return false;
    Replay rival = {0};
    Run *run = open_file(ui->run_options, &file, &rival, error);
    bool ready = run && load_set(set, &file, error) &&
                 take_screen(ui, set, run, file.rival ? file.path : NULL, error);
    if (ready) {
        play_from(ui, set, file, run);
    } else {
        for (int i = 0; run && i < run->faults.count; i++)
            ui_tell(ui, &run->faults.items[i]);
        run_close(run);
    }
    replay_free(&rival);
    free(file.path);
    return ready;
}

/* The installed one, if `folder` is NULL. */
static bool play_campaign(Ui *ui, LevelSet *set, const char *folder, Error *error)
{
    if (!level_set_load(set, folder, error) || !take_screen(ui, set, NULL, NULL, error))
        return false;
    title_push(ui, set, folder);
    loop_run(ui);
    return true;
}

static bool play(Ui *ui, const char *name, Error *error)
{
    LevelSet set = {0};
    bool is_level = name && (ui->run_options->guest || !path_is_folder(name));
    bool played =
        is_level ? play_level(ui, &set, name, error) : play_campaign(ui, &set, name, error);
    campaign_free(&set.campaign);
    return played;
}

int cmd_play(const Options *options)
{
    Ui ui;
    Error error;
    bool opened = ui_open(&ui, &options->ui, &options->run, &error);
    ui.record = options->record;
    if (!opened || !play(&ui, options->operands.count ? options->operands.items[0] : NULL, &error))
        ui_fail(&ui, &error);
    return ui_close(&ui) ? EXIT_OK : EXIT_FAULT;
}
