#include "cli/board_commands.h"

#include "arcade/daily.h"
#include "base/field.h"
#include "term/clock.h"
#include "view/label.h"

#include <fnmatch.h>
#include <string.h>

static void settle(const BoardQuery *query, int level)
{
    Millis end = clock_now() + 1000 * query->seconds;
    while (board_set_work(query->boards, level) && clock_now() < end)
        continue;
    if (board_set_untried(query->boards, level))
        fputs("Some runs of earlier versions are still to be tried, and may join this board.\n",
              stderr);
}

static bool refuse_level(const Campaign *campaign, const char *name, Error *error)
{
    Guess guess = guess_start(name);
    LIST_EACH (const CampaignLevel, level, campaign->levels)
        guess_offer(&guess, level->name);
    return FAIL(error, (Place){0}, "there is no level '%.40s' (%s)", name,
                guess_advice(&guess, "give its name or its number"));
}

/* The name of the level that a number stands for, and otherwise the word itself. */
static const char *level_name(const Campaign *campaign, const char *word)
{
    int index = campaign_find_typed(campaign, word);
    return index >= 0 ? campaign->levels.items[index].name : word;
}

/* A level that has left the campaign goes by its last version, unless one is given. */
static bool find_version(BoardSet *boards, const char *word, Course *course, Error *error)
{
    const char *at = strrchr(word, '@');
    uint64_t number = 0;
    bool is_numbered = at && at > word && unsigned_parse(at + 1, 10, &number) && number;
    char *typed = string_format("%.*s", is_numbered ? (int)(at - word) : (int)strlen(word), word);
    database_begin(boards->database, TO_READ);
    Versions versions = board_versions(boards->database, level_name(&boards->set->campaign, typed));
    bool read = database_end(boards->database, error), found = false;
    LIST_EACH (const Version, version, versions) {
        if (*typed && (!is_numbered || (uint64_t)version->number == number)) {
            *course = version->course;
            found = true;
        }
    }
    LIST_FREE(versions);
    free(typed);
    if (!read || found)
        return read;
    return is_numbered ? FAIL(error, (Place){0},
                              "there is no board '%.80s' (list them with: "
                              "versions)",
                              word)
                       : refuse_level(&boards->set->campaign, word, error);
}

/* For daily, or daily@DATE. */
static bool find_daily(const char *word, Course *course, Error *error)
{
    const char *at = strchr(word, '@');
    Day day = day_today();
    if (at && !day_parse(at + 1, &day, (Place){0}, error))
        return false;
    *course = daily_course(day);
    return true;
}

static bool names_daily(const char *word)
{
    return strcmp(word, DAILY_NAME) == 0 || fnmatch(DAILY_PREFIX "*-*", word, 0) == 0;
}

bool board_find(const BoardQuery *query, const char *level, const char *kind, Board *board,
                Error *error)
{
    *board = (Board){.unseen = strcmp(kind, "unseen") == 0};
    if (*kind && !board->unseen)
        return FAIL(error, (Place){0}, "'%.40s' is no kind of board (write unseen, or nothing)",
                    kind);
    int index = campaign_find_typed(&query->boards->set->campaign, level);
    if (index < 0 && names_daily(level))
        return find_daily(level, &board->course, error);
    if (index < 0)
        return find_version(query->boards, level, &board->course, error);
    settle(query, index);
    return board_set_get(query->boards, index, board->unseen, board, error);
}

bool board_print_top(const BoardQuery *query, const char *level, const char *kind, int64_t player,
                     Error *error)
{
    BoardSet *boards = query->boards;
    bool is_overall = !*level || (!*kind && strcmp(level, "unseen") == 0 &&
                                  campaign_find(&boards->set->campaign, level) < 0);
    Board board;
    if (is_overall)
        settle(query, BOARDS_OVERALL);
    if (is_overall ? !board_set_get(boards, BOARDS_OVERALL, *level, &board, error)
                   : !board_find(query, level, kind, &board, error))
        return false;
    database_begin(boards->database, TO_READ);
    Placings placings = board_top(boards->database, &board, player);
    bool found = database_end(boards->database, error);
    LIST_EACH (const Placing, placing, placings) {
        printf("%d %s %s", placing->rank, placing->name.text, label_time(placing->ticks).text);
        if (is_overall)
            printf(" %d won", placing->levels);
        putchar('\n');
    }
    if (found && !placings.count)
        fputs("No run is on this board yet.\n", stderr);
    LIST_FREE(placings);
    return found;
}

bool board_print_versions(BoardSet *boards, const char *level, Error *error)
{
    const Campaign *campaign = &boards->set->campaign;
    Versions earlier = board_set_earlier(boards, level_name(campaign, level));
    int count = earlier.count;
    LIST_EACH (const Version, version, earlier)
        printf("%s@%d %s %d ranked\n", version->course.level, version->number, version->last_played,
               version->players);
    LIST_FREE(earlier);
    if (!count && *level && campaign_find_typed(campaign, level) < 0)
        return refuse_level(campaign, level, error);
    if (!count)
        fputs("There are no earlier boards.\n", stderr);
    return true;
}
