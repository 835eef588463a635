#include "run/run.h"

#include "base/field.h"
#include "base/file.h"
#include "data/level_file.h"
#include "sim/signals.h"

#include <inttypes.h>
#include <string.h>

static bool load_script(void *context, const char *name, int skip, Place place, Text *text,
                        Error *error)
{
    Run *run = context;
    return library_find(&run->replay.library, name, skip, place, text, error);
}

static void note_print(void *context, const Enemy *enemy, const char *line)
{
    Run *run = context;
    if (run->muted)
        return;
    if (run->echo)
        fprintf(run->echo, "%s\n", line);
    if (run->log_count == RUN_LOG_LINES) {
        free(run->log[0]);
        memmove(run->log, run->log + 1, (size_t)--run->log_count * sizeof *run->log);
    }
    run->log[run->log_count++] =
        enemy ? string_format("%s %d: %s", enemy->kind->name, enemy->id, line)
              : memory_string(line);
}

/* A stock script may fail only because it was given the wrong file. */
static Error with_likely_cause(const Library *library, const Error *error)
{
    Error longer = *error;
    LIST_EACH (const Script, script, library->scripts)
        if (!strstr(error->text, script->text.path) && folders_displaces_stock(library, script))
            error_set(&longer, (Place){0}, "%s; %s " FOLDERS_DISPLACES_STOCK, error->text,
                      script->text.path, script->name);
    return longer;
}

static void note_fault(void *context, const Error *error)
{
    Run *run = context;
    if (run->muted || run->faults.count == RUN_MAX_FAULTS)
        return;
    Error fault = with_likely_cause(&run->replay.library, error);
    LIST_EACH (const Error, known, run->faults)
        if (strcmp(known->text, fault.text) == 0)
            return;
    LIST_PUSH(run->faults, fault);
    if (run->echo)
        fprintf(run->echo, "%s\n", fault.text);
}

bool run_prepare(Replay *replay, const RunOptions *options, const LevelFile *file, Error *error)
{
    const Replay *start = file->rival ? file->rival : file->made;
    if (start) {
        *replay = replay_copy_start(start, start->library.scripts.count);
        folders_add_stock(&replay->library); /* another way through may bring out other enemies */
        return true;
    }
    *replay = (Replay){.seed = options->seed};
    if (!text_load(&replay->level, file->path, error))
        return false;
    folders_search_path(options, file, &replay->library);
    return true;
}

static bool build(Run *run, Error *error)
{
    const Replay *replay = &run->replay;
    run->level = level_parse_by(rules_of(replay->format), &replay->level, error);
    if (!run->level)
        return false;
    replay_apply_physics(replay, &run->level->physics);
    run->world = world_create(run->level, replay->seed);
    LIST_EACH (char *const, name, replay->signals)
        signal_raise(run->world, *name);
    run->world->events->count = 0; /* those are no news */
    run->scripts = scripts_attach(run->world, &run->hooks);
    if (!scripts_populate(run->scripts, error))
        return false;
    if (replay->moved)
        world_put_player(run->world, (Vec){replay->start_x, replay->start_y});
    world_begin(run->world);
    run->first_scripts = replay->library.scripts.count;
    return true;
}

Run *run_start(Replay *replay, FILE *echo, Error *error)
{
    Run *run = memory_zeroed(1, sizeof *run);
    run->replay = *replay;
    run->echo = echo;
    run->hooks = (ScriptHooks){load_script, note_print, run, {note_fault, run}};
    if (build(run, error))
        return run;
    run_close(run);
    return NULL;
}

Run *run_open(const RunOptions *options, const LevelFile *file, FILE *echo, Error *error)
{
    Replay replay;
    return run_prepare(&replay, options, file, error) ? run_start(&replay, echo, error) : NULL;
}

Run *run_open_named(const RunOptions *options, const char *name, FILE *echo, Error *error)
{
    LevelFile file;
    if (!folders_find_level(options, name, &file, error))
        return NULL;
    Run *run = run_open(options, &file, echo, error);
    free(file.path);
    return run;
}

/* The folders that were named replace scripts. The stock one only supplies those that are new. */
static bool apply_mods(Replay *replay, const RunOptions *options, Error *error)
{
    bool applied = library_replace(&replay->library, options->mods, error);
    folders_add_stock(&replay->library);
    return applied;
}

bool run_read_replay(Replay *replay, const Text *text, Error *error)
{
    if (!replay_parse(replay, text, error))
        return false;
    if (replay->level.data)
        return true;
    replay_free(replay);
    return FAIL(
        error, (Place){text->path, 1, 0},
        "this is no replay: it holds no level (run a plain tape with gulch sim LEVEL --tape FILE)");
}

Run *run_open_modded_replay(const RunOptions *options, const Text *text, FILE *echo, Error *error)
{
    Replay replay;
    if (!run_read_replay(&replay, text, error))
        return NULL;
    if (!options->mods.count || apply_mods(&replay, options, error))
        return run_start(&replay, echo, error);
    replay_free(&replay);
    return NULL;
}

Run *run_open_replay(const Text *text, FILE *echo, Error *error)
{
    return run_open_modded_replay(&(RunOptions){0}, text, echo, error);
}

void run_close(Run *run)
{
    if (!run)
        return;
    world_destroy(run->world);
    level_free(run->level);
    replay_free(&run->replay);
    for (int i = 0; i < run->log_count; i++)
        free(run->log[i]);
    free(run->faults.items);
    free(run);
}

void run_step(Run *run, Buttons buttons)
{
    tape_record(&run->replay.tape, run->world, buttons);
}

bool run_replay_step(Run *run)
{
    int tick = run->world->tally.tick + 1;
    if (tick > tape_length(&run->replay.tape) || run->world->status == STATUS_WON)
        return false;
    world_step(run->world, tape_buttons(&run->replay.tape, tick));
    return true;
}

bool run_verify(const Run *run, const char *path, Error *error)
{
    const Check *check = tape_check(&run->replay.tape, run->world->tally.tick);
    if (!check || check->hash == world_hash(run->world))
        return true;
    return FAIL(error, (Place){path, check->line, 0},
                "the replay diverges at tick %d: the hash is %016" PRIx64 ", not %016" PRIx64
                " (" RUN_DIVERGENCE_ADVICE ")",
                check->tick, world_hash(run->world), check->hash);
}

void run_write(Run *run, Buffer *out)
{
    tape_cut(&run->replay.tape, run->world->tally.tick);
    tape_seal(&run->replay.tape, run->world);
    replay_write(&run->replay, &run->level->physics, out);
}

bool run_save(Run *run, const char *path, Error *error)
{
    Buffer text = {0};
    run_write(run, &text);
    bool saved = file_replace(path, &text, error);
    buffer_free(&text);
    return saved;
}

static Stamp stamp_first(const Run *run, int scripts)
{
    uint64_t hash = file_stamp(run->replay.level.path);
    for (int i = 0; i < scripts; i++)
        hash = hash_word(hash, file_stamp(run->replay.library.tried.items[i]));
    return (Stamp){hash, scripts};
}

Stamp run_stamp(const Run *run)
{
    return stamp_first(run, run->replay.library.tried.count);
}
bool run_changed_since(const Run *run, Stamp stamp)
{
    return stamp_first(run, stamp.scripts).hash != stamp.hash;
}
