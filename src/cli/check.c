#include "cli/check.h"

#include "base/file.h"
#include "cli/commands.h"
#include "data/replay.h"
#include "heist/room.h"
#include "run/check_world.h"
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

/* Prints what was found, closes the world, and says whether all was well. */
static bool finish(Checker *checker, CheckWorld *scratch)
{
    bool good = !scratch->findings.errors;
    Reporter warnings = findings_warnings(&scratch->findings);
    LIST_EACH (const Script, script, scratch->library.scripts)
        if (folders_displaces_stock(&scratch->library, script))
            report_at(&warnings, (Place){script->text.path, 1, 0},
                      "warning: this " FOLDERS_DISPLACES_STOCK, script->name);
    LIST_EACH (const Script, script, scratch->library.scripts) {
        if (good && !has_passed(checker, script->text.path))
            LIST_PUSH(checker->passed, memory_string(script->text.path));
    }
    fputs(buffer_text(&scratch->printed), stderr);
    findings_print(&scratch->findings, &checker->said);
    check_world_close(scratch);
    return good;
}

static char *describe_jump(const Physics *physics)
{
    Arc jump = physics_full_jump(physics);
    return string_format("; a jump clears %d columns and %d rows",
                         int_floor(physics->run_speed * ceil(jump.ticks) * TICK_SECONDS),
                         int_floor(jump.height / ROW_HEIGHT));
}

static void check_room(CheckWorld *scratch, const Text *text)
{
    Room room;
    Error error;
    if (room_parse(&room, text, &error))
        room_free(&room);
    else
        findings_add_error(&scratch->findings, &error);
}

static int check_level_text(Checker *checker, const LevelFile *file, const Text *text)
{
    CheckWorld scratch = {0};
    if (check_world_open_level(&scratch, checker->options, file, text))
        check_world_examine(&scratch);
    if (!scratch.findings.errors && room_recognise(text))
        check_room(&scratch, text);
    char *remark = scratch.findings.errors ? NULL : describe_jump(&scratch.level->physics);
    int status = conclude(file->path, finish(checker, &scratch), remark ? remark : "");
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

static bool try_script(CheckWorld *scratch, const Checker *checker, const Text *text,
                       bool as_module)
{
    char *name = path_stem(text->path);
    Place place = {text->path, 1, 0};
    Error error;
    check_world_open_beside(scratch, checker->options,
                            checker->campaign ? checker->campaign : text->path, text);
    if (as_module)
        scripts_lint_module(scratch->scripts, name, place);
    else if (scripts_load(scratch->scripts, name, place, &error))
        scripts_lint(scratch->scripts);
    else
        findings_add_error(&scratch->findings, &error);
    Reporter warnings = findings_warnings(&scratch->findings);
    scripts_warn_of_kinds(scratch->scripts, &warnings);
    free(name);
    return !scratch->findings.errors;
}

/* No level says what it is for, so what looks like a module may also pass as a script. */
static int check_script(Checker *checker, const Text *text, bool is_module)
{
    CheckWorld likeliest = {0}, other = {0};
    bool is_other = !try_script(&likeliest, checker, text, is_module) && is_module &&
                    try_script(&other, checker, text, false);
    check_world_close(is_other ? &likeliest : &other);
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

static bool check_expectations(const Checker *checker, const Text *text, const Reporter *errors)
{
    Replay replay;
    Error error;
    if (!replay_parse(&replay, text, &error))
        return false;
    CheckWorld scratch = {0};
    check_world_open_beside(&scratch, checker->options, text->path,
                            &(Text){text->path, (char[]){""}});
    Faults faults = {errors, &error};
    LIST_EACH (const Expectation, line, replay.tape.expectations)
        if (faults_allow_more(&faults))
            faults_note(&faults, scripts_check_expect(scratch.scripts, line->expression,
                                                      (Place){text->path, line->line, 0}, &error));
    check_world_close(&scratch);
    replay_free(&replay);
    return !faults.count;
}

int check_tape(Checker *checker, const char *path)
{
    Text text;
    Error error;
    if (!text_load_promptly(&text, path, &error))
        return complain(&error);
    Findings findings = {0};
    Reporter reporter = findings_errors(&findings);
    bool good = replay_check(&text, &reporter) && check_expectations(checker, &text, &reporter);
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
