#include "run/hint.h"

#include "base/file.h"
#include "sim/signals.h"

#include <string.h>

/* A misfit is a distance from the checkpoint, to which these are added. So a heist's way in and way
 * out are told apart even where only one of them touches the checkpoint. */
#define MISFIT_ROCK 30.0   /* lies between */
#define MISFIT_SIGNAL 60.0 /* for each that is raised in only one of the two runs */
#define MISFIT_GOAL 1e6    /* if that is the level's goal */

/* Nearer than this, one passage is as good as another, and the first is taken. */
#define CLOSE_ENOUGH 2.0

static const char *const ENDINGS[] = {"tape", "mercy.tape"};

static char *tape_path(const LevelFile *file, int index)
{
    char *folder = path_folder(file->path), *stem = path_stem(file->path);
    char *path = string_format("%s/tapes/%s.%s", folder, stem, ENDINGS[index]);
    free(stem);
    free(folder);
    return path;
}

static bool has_win(const LevelFile *file, int index)
{
    if (file->made)
        return index == 0 && tape_length(&file->made->tape) > 0;
    if (file->rival)
        return false;
    char *path = tape_path(file, index);
    bool exists = path_is_file(path);
    free(path);
    return exists;
}

bool hint_is_offered(const LevelFile *file)
{
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (has_win(file, i))
            return true;
    return false;
}

/* It starts where the level does, wherever a reload has put the player. Only its buttons are
 * taken, since a win whose hashes are out of date still shows the way. */
static Run *start_win(const Run *played, const Replay *win)
{
    Replay replay = replay_copy_start(&played->replay, played->first_scripts);
    replay.seed = win->seed;
    replay.moved = false;
    while (replay.signals.count)
        free(replay.signals.items[--replay.signals.count]);
    LIST_EACH (const Stretch, stretch, win->tape.stretches)
        LIST_PUSH(replay.tape.stretches, *stretch);
    Error ignored;
    return run_start(&replay, NULL, &ignored);
}

static Run *open_win(const Hint *hint, int index)
{
    if (!has_win(hint->file, index))
        return NULL;
    if (hint->file->made)
        return start_win(hint->played, hint->file->made);
    char *path = tape_path(hint->file, index);
    Replay win;
    Error ignored;
    Run *run = NULL;
    if (replay_load(&win, path, &ignored)) {
        run = start_win(hint->played, &win);
        replay_free(&win);
    }
    free(path);
    return run;
}

static double signal_misfit(const Level *level, const char *name)
{
    return level->goal && strcmp(name, level->goal) == 0 ? MISFIT_GOAL : MISFIT_SIGNAL;
}

static bool is_kept(const World *played, const char *name)
{
    for (int i = 0; i < played->tally.kept_signals; i++)
        if (strcmp(played->signals.items[i], name) == 0)
            return true;
    return false;
}

static double misfit_of(const World *win, const World *played)
{
    Vec feet = win->player.body.position, flag = played->tally.checkpoint;
    Vec up = {0, -PLAYER_HEIGHT / 2};
    double misfit = greater(vec_distance(feet, flag), CLOSE_ENOUGH);
    if (!sight_clear(&win->terrain, vec_add(feet, up), vec_add(flag, up)))
        misfit += MISFIT_ROCK;
    for (int i = 0; i < played->tally.kept_signals; i++)
        if (!signal_is_raised(win, played->signals.items[i]))
            misfit += signal_misfit(win->level, played->signals.items[i]);
    LIST_EACH (const char *const, name, win->signals)
        if (!is_kept(played, *name))
            misfit += signal_misfit(win->level, *name);
    return misfit;
}

static void weigh_this_tick(Passage *trial, const World *played)
{
    const World *win = trial->ghost.run->world;
    if (!played->tally.has_checkpoint || win->status != STATUS_PLAYING)
        return;
    double misfit = misfit_of(win, played);
    if (misfit < trial->misfit) {
        trial->misfit = misfit;
        trial->tick = win->tally.tick;
    }
}

static void end_trial(Hint *hint)
{
    Run *run = hint->trial.ghost.run;
    if (run->world->status == STATUS_WON &&
        (!hint->best.ghost.run || hint->trial.misfit < hint->best.misfit)) {
        tape_cut(&run->replay.tape, run->world->tally.tick);
        ghost_close(&hint->best.ghost);
        hint->best = hint->trial;
        hint->trial.ghost.run = NULL;
    }
    ghost_close(&hint->trial.ghost);
}

void hint_open(Hint *hint, const LevelFile *file, const Run *played)
{
    *hint = (Hint){file, played};
}

void hint_close(Hint *hint)
{
    ghost_close(&hint->trial.ghost);
    ghost_close(&hint->best.ghost);
}

bool hint_work(Hint *hint)
{
    if (hint->trial.ghost.run) {
        weigh_this_tick(&hint->trial, hint->played->world);
        if (!ghost_step(&hint->trial.ghost))
            end_trial(hint);
        return true;
    }
    if (hint->tried == COUNT_OF(ENDINGS))
        return false;
    hint->trial = (Passage){{open_win(hint, hint->tried++)}, .misfit = INFINITY};
    return true;
}
