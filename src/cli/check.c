#include "cli/check.h"

#include "base/file.h"
#include "cli/commands.h"
#include "cli/workshop.h"
#include "data/replay.h"
#include "run/respawns.h"
#include "screens/settings.h"

static int conclude(const char *path, bool good, const char *remark)
{
    Error line;
    error_set(&line, (Place){.file = path}, "ok%s", remark);
    if (good)
        printf("%s\n", line.text);
    return good ? EXIT_OK : EXIT_FAULT;
}

static bool has_passed(const Checker *checker, const char *path)
{
    LIST_EACH (char *const, known, checker->passed)
        if (path_same(*known, path))
            return true;
    return false;
}

/* Prints what was found, closes the workshop, and says whether all was well. */
static bool finish(Checker *checker, Workshop *workshop)
{
    bool good = !workshop->findings.errors;
    LIST_EACH (const Script, script, workshop->library.scripts) {
        if (good && !has_passed(checker, script->text.path))
            LIST_PUSH(checker->passed, memory_string(script->text.path));
    }
    fputs(buffer_text(&workshop->printed), stderr);
    findings_print(&workshop->findings, &checker->said);
    workshop_close(workshop);
    return good;
}

static char *describe_jump(const Physics *physics)
{
    Arc jump = physics_full_jump(physics);
    return string_format("; a jump clears %d columns and %d rows",
                         int_floor(physics->run_speed * ceil(jump.ticks) * TICK_SECONDS),
                         int_floor(jump.height / ROW_HEIGHT));
}

/* A level with errors is not as it was meant to be, so it would be warned of the wrong things. */
static void warn_of_play(Workshop *workshop, const Reporter *warnings)
{
    const Level *level = workshop->level;
    if (!level->has_exit && !level->script.name)
        report_at(warnings, (Place){level->path, level->map_line - 1, 0},
                  "warning: the level has no exit (add a >)");
    workshop->muted = true;
    respawns_warn(workshop->world, warnings);
}

static int check_level_text(Checker *checker, const LevelFile *file, const Text *text)
{
    Workshop workshop = {0};
    Reporter warnings = findings_warnings(&workshop.findings);
    char *remark = NULL;
    if (workshop_open_level(&workshop, checker->options, file, text)) {
        scripts_lint(workshop.scripts);
        scripts_warn_of_legend(workshop.scripts, &warnings);
    }
    if (!workshop.findings.errors) {
        warn_of_play(&workshop, &warnings);
        remark = describe_jump(&workshop.level->physics);
    }
    int status = conclude(file->path, finish(checker, &workshop), remark ? remark : "");
    free(remark);
    return status;
}

int check_level(Checker *checker, const char *name)
{
    LevelFile file;
    Text text = {0};
    Error error;
    int status = folders_find_level(checker->options, name, &file, &error) &&
                         text_load_promptly(&text, file.path, &error)
                     ? check_level_text(checker, &file, &text)
                     : complain(&error);
    text_free(&text);
    free(file.path);
    return status;
}

static bool try_script(Workshop *workshop, const Checker *checker, const Text *text, bool as_module)
{
    char *name = path_stem(text->path);
    Place place = {text->path, 1, 0};
    Error error;
    workshop_open_beside(workshop, checker->options,
                         checker->campaign ? checker->campaign : text->path, text);
    if (as_module)
        scripts_lint_module(workshop->scripts, name, place);
    else if (scripts_load(workshop->scripts, name, place, &error))
        scripts_lint(workshop->scripts);
    else
        findings_add_error(&workshop->findings, &error);
    free(name);
    return !workshop->findings.errors;
}

/* No level says what it is for, so what looks like a module may also pass as a script. */
static int check_script(Checker *checker, const Text *text, bool is_module)
{
    Workshop likeliest = {0}, other = {0};
    bool is_other = !try_script(&likeliest, checker, text, is_module) && is_module &&
                    try_script(&other, checker, text, false);
    workshop_close(is_other ? &likeliest : &other);
    return conclude(text->path, finish(checker, is_other ? &other : &likeliest), "");
}

static int check_unless_passed(Checker *checker, const Text *text, bool is_module)
{
    return has_passed(checker, text->path) ? conclude(text->path, true, "")
                                           : check_script(checker, text, is_module);
}

int check_scripts(Checker *checker, PathList paths)
{
    LIST(Text) modules = {0};
    int status = EXIT_OK;
    LIST_EACH (char *, path, paths) {
        Text text;
        Error error;
        if (!text_load_promptly(&text, *path, &error)) {
            status = complain(&error);
        } else if (scripts_is_module(text.data)) {
            LIST_PUSH(modules, text);
        } else {
            status |= check_unless_passed(checker, &text, false);
            text_free(&text);
        }
    }
    LIST_EACH (Text, text, modules) {
        status |= check_unless_passed(checker, text, true);
        text_free(text);
    }
    LIST_FREE(modules);
    return status;
}

int check_tape(Checker *checker, const char *path)
{
    Text text;
    Error error;
    if (!text_load_promptly(&text, path, &error))
        return complain(&error);
    Findings findings = {0};
    Reporter reporter = findings_errors(&findings);
    bool good = replay_check(&text, &reporter);
    findings_print(&findings, &checker->said);
    text_free(&text);
    return conclude(path, good, "");
}

int check_config(Checker *checker, const char *path)
{
    Findings findings = {0};
    Reporter reporter = findings_errors(&findings);
    bool good = settings_check(path, &reporter);
    findings_print(&findings, &checker->said);
    return conclude(path, good, "");
}

void checker_free(Checker *checker)
{
    LIST_EACH (char *, path, checker->passed)
        free(*path);
    LIST_FREE(checker->passed);
    table_free(&checker->said);
}
