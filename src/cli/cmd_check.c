/* Works out what each operand is, and which files a folder stands for. */
#include "cli/commands.h"

#include "base/file.h"
#include "cli/check.h"
#include "run/packs.h"
#include "view/poster.h"

#include <string.h>

static int check_each(Checker *checker, PathList paths, int (*check)(Checker *, const char *))
{
    int status = EXIT_OK;
    LIST_EACH (char *, path, paths)
        status |= check(checker, *path);
    return status;
}

static void check_story(const Story *story, const char *path, const Reporter *warnings)
{
    if (!poster_fits_story(story->text.data))
        report_at(warnings, (Place){path, story->line, 0},
                  "warning: this story is cut short on the smallest screen (make it shorter)");
}

/* The gems of a chapter, or -1 if one of its levels cannot be read. */
static int count_gems(const Campaign *campaign, const Chapter *chapter)
{
    int gems = 0;
    for (int i = chapter->first; gems >= 0 && i < chapter->first + chapter->count; i++) {
        if (i == chapter->bonus)
            continue;
        Level *level = campaign_read_level(campaign, i);
        gems = level ? gems + level->gems.count : -1;
        level_free(level);
    }
    return gems;
}

/* Only a warning, since scripts may make more gems. */
static void check_bonus(const Campaign *campaign, const Chapter *chapter, const char *path,
                        const Reporter *warnings)
{
    int gems = chapter->bonus ? count_gems(campaign, chapter) : -1;
    if (gems >= 0 && gems < chapter->bonus_gems)
        report_at(warnings, (Place){path, campaign->levels.items[chapter->bonus].line, 0},
                  "warning: this bonus level needs %d gems, and its chapter has %d (ask for fewer)",
                  chapter->bonus_gems, gems);
}

static void check_left_out(const Campaign *campaign, const char *path, const Reporter *warnings)
{
    char *folder = path_folder(path);
    PathList levels = path_list(folder, "*.level");
    LIST_EACH (char *const, level, levels)
        if (campaign_find(campaign, path_name(*level)) < 0)
            report_at(
                warnings, (Place){*level, 1, 0},
                "warning: this level is not in %s, so nobody who plays the pack meets it (add its name there)",
                path);
    path_list_free(&levels);
    free(folder);
}

/* Gives the paths of the levels that exist. */
static int read_campaign(Checker *checker, const Text *text, PathList *levels)
{
    Findings findings = {0};
    Reporter errors = findings_errors(&findings), warnings = findings_warnings(&findings);
    Campaign campaign;
    Error error;
    campaign_read(&campaign, text, &(Faults){&errors, &error});
    LIST_EACH (const CampaignLevel, level, campaign.levels) {
        if (path_exists(level->path))
            LIST_PUSH(*levels, memory_string(level->path));
        else
            report_at(&errors, (Place){text->path, level->line, 0},
                      "there is no level %s (put it there, or remove this line)", level->path);
    }
    LIST_EACH (const Chapter, chapter, campaign.chapters) {
        check_story(&chapter->story, text->path, &warnings);
        check_bonus(&campaign, chapter, text->path, &warnings);
    }
    check_story(&campaign.ending, text->path, &warnings);
    if (!findings.errors)
        check_left_out(&campaign, text->path, &warnings);
    int status = findings.errors ? EXIT_FAULT : EXIT_OK;
    findings_print(&findings, &checker->said);
    campaign_free(&campaign);
    return status;
}

static int check_campaign(Checker *checker, const char *path)
{
    Text text;
    Error error;
    if (!text_load_promptly(&text, path, &error))
        return complain(&error);
    PathList levels = {0};
    int status = read_campaign(checker, &text, &levels);
    status |= check_each(checker, levels, check_level);
    path_list_free(&levels);
    text_free(&text);
    return status;
}

static int check_pack(Checker *checker, const char *folder, const char *campaign)
{
    char *scripts_folder = path_join(folder, "scripts"), *tapes_folder = path_join(folder, "tapes");
    PathList scripts = path_list(scripts_folder, "*.lua"),
             tapes = path_list(tapes_folder, "*.tape");
    int status = check_campaign(checker, campaign);
    checker->campaign = campaign;
    status |= check_scripts(checker, scripts);
    checker->campaign = NULL;
    status |= check_each(checker, tapes, check_tape);
    path_list_free(&scripts);
    path_list_free(&tapes);
    free(scripts_folder);
    free(tapes_folder);
    return status;
}

/* A pack if it has a campaign, or else the levels and scripts in it. */
static int check_folder(Checker *checker, const char *folder)
{
    char *campaign = path_join(folder, "campaign");
    PathList levels = path_list(folder, "*.[Ll][Ee][Vv][Ee][Ll]"),
             scripts = path_list(folder, "*.[Ll][Uu][Aa]");
    int status;
    if (path_exists(campaign) || (!levels.count && !scripts.count)) {
        status = check_pack(checker, folder, campaign);
    } else {
        status = check_each(checker, levels, check_level);
        status |= check_scripts(checker, scripts);
    }
    path_list_free(&levels);
    path_list_free(&scripts);
    free(campaign);
    return status;
}

static int check_file(Checker *checker, const char *path)
{
    Error error;
    if (!pack_is_unpacked(path, &error))
        return complain(&error);
    if (name_ends_with(path, ".lua"))
        return check_scripts(checker, (PathList){&(char *){(char *)path}, 1});
    if (name_ends_with(path, ".tape") || name_ends_with(path, ".replay"))
        return check_tape(checker, path);
    if (strcmp(path_name(path), "config") == 0 && path_is_file(path))
        return check_config(checker, path);
    if (path_is_folder(path))
        return check_folder(checker, path);
    if (strcmp(path_name(path), "campaign") == 0)
        return check_campaign(checker, path);
    return check_level(checker, path);
}

int cmd_check(const Options *options)
{
    Checker checker = {&options->run};
    int status = EXIT_OK;
    LIST_EACH (const char *const, path, options->operands)
        status |= check_file(&checker, *path);
    checker_free(&checker);
    return status;
}
