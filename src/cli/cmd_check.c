#include "cli/commands.h"

#include "base/file.h"
#include "data/campaign.h"
#include "run/run.h"
#include "screens/settings.h"

#include <dirent.h>
#include <string.h>

static void say(FILE *out, Place place, const char *message)
{
    Error line;
    error_set(&line, place, "%s", message);
    fprintf(out, "%s\n", line.text);
}

static void warn_of_encoding(const Text *text)
{
    if (text->guessed_line)
        say(stderr, (Place){text->path, text->guessed_line, 0},
            "warning: this is not UTF-8, and was read as Windows-1252 (save it as UTF-8)");
}

static int passed(const char *path)
{
    say(stdout, (Place){.file = path}, "ok");
    return EXIT_OK;
}

/* Faults are echoed as they are found. */
static bool lint(Run *run)
{
    scripts_lint(run->scripts);
    warn_of_encoding(&run->replay.level);
    LIST_EACH (const Script, script, run->replay.library.scripts)
        warn_of_encoding(&script->text);
    return run->faults.count == 0;
}

static void describe(const Level *level)
{
    if (!level->has_exit)
        say(stderr, (Place){level->path, level->map_line - 1, 0},
            "warning: the level has no exit (add a >)");
    Arc jump = physics_full_jump(&level->physics);
    char *summary =
        string_format("ok; a jump clears %d columns and %d rows",
                      int_floor(level->physics.run_speed * ceil(jump.ticks) * TICK_SECONDS),
                      int_floor(jump.height / ROW_HEIGHT));
    say(stdout, (Place){.file = level->path}, summary);
    free(summary);
}

static int check_level(const Options *options, const char *name)
{
    Error error;
    Run *run = run_open_named(&options->run, name, stderr, &error);
    if (!run)
        return complain(&error);
    bool clean = lint(run);
    if (clean)
        describe(run->level);
    run_close(run);
    return clean ? EXIT_OK : EXIT_FAULT;
}

/* A script is loaded into an empty level that lies beside it. */
static Run *open_script(const Options *options, const char *path, const char *name, Error *error)
{
    static const char EMPTY_LEVEL[] = "format = 2\n[map]\n@\n";
    Replay replay = {.seed = options->run.seed};
    Text script;
    if (!text_load(&script, path, error))
        return NULL;
    library_add_script(&replay.library, name, script);
    folders_search_path(&options->run, &(LevelFile){.path = script.path}, FORMAT_NEWEST,
                        &replay.library);
    text_decode(&replay.level, path, EMPTY_LEVEL, strlen(EMPTY_LEVEL), error);
    return run_start(&replay, stderr, error);
}

static int check_script(const Options *options, const char *path)
{
    Error error;
    char *name = path_stem(path);
    Run *run = open_script(options, path, name, &error);
    int status = EXIT_FAULT;
    if (!run || !scripts_load(run->scripts, name, (Place){path, 1, 0}, &error))
        complain(&error);
    else if (lint(run))
        status = passed(path);
    run_close(run);
    free(name);
    return status;
}

static int check_campaign(const Options *options, const char *folder)
{
    Error error;
    Campaign campaign;
    if (!campaign_load(&campaign, folder, &error))
        return complain(&error);
    int status = EXIT_OK;
    LIST_EACH (const CampaignLevel, level, campaign.levels)
        status |= check_level(options, level->path);
    campaign_free(&campaign);
    return status;
}

static int is_level_or_script(const struct dirent *item)
{
    return item->d_name[0] != '.' &&
           (name_ends_with(item->d_name, ".lua") || name_ends_with(item->d_name, ".level"));
}

/* Its campaign if it has one, or else the levels and scripts in it. */
static int check_folder(const Options *options, const char *folder)
{
    char *campaign = path_join(folder, "campaign");
    struct dirent **items = NULL;
    int count = path_exists(campaign) ? 0 : scandir(folder, &items, is_level_or_script, alphasort);
    int status = count > 0 ? EXIT_OK : check_campaign(options, folder);
    for (int i = 0; i < count; i++) {
        char *path = path_join(folder, items[i]->d_name);
        status |=
            name_ends_with(path, ".lua") ? check_script(options, path) : check_level(options, path);
        free(path);
        free(items[i]);
    }
    free(items);
    free(campaign);
    return status;
}

static int check_tape(const char *path)
{
    Error error;
    Replay replay;
    if (!replay_load(&replay, path, &error))
        return complain(&error);
    replay_free(&replay);
    return passed(path);
}

static int check_config(const char *path)
{
    Error error;
    Settings settings = {0};
    bool good =
        config_load(&settings.config, path, &error) && settings_bind_keys(&settings, &error);
    settings_free(&settings);
    return good ? passed(path) : complain(&error);
}

static int check_file(const Options *options, const char *path)
{
    if (name_ends_with(path, ".lua"))
        return check_script(options, path);
    if (name_ends_with(path, ".tape") || name_ends_with(path, ".replay"))
        return check_tape(path);
    if (strcmp(path_name(path), "config") == 0 && path_is_file(path))
        return check_config(path);
    if (path_is_folder(path))
        return check_folder(options, path);
    if (strcmp(path_name(path), "campaign") != 0)
        return check_level(options, path);
    char *folder = path_folder(path);
    int status = check_campaign(options, folder);
    free(folder);
    return status;
}

int cmd_check(const Options *options)
{
    int status = EXIT_OK;
    LIST_EACH (const char *const, path, options->operands)
        status |= check_file(options, *path);
    return status;
}
