#include "visitor.h"

#include "arcade/board_set.h"
#include "run/ranking.h"

static const ArcadeOptions ARCADE = {"state", 9, 9};

static void refuse_complaint(void *context, const Error *error)
{
    (void)context;
    fail_msg("%s", error->text);
}

void visitor_arrive(Visit *visit, const char *key)
{
    Error error;
    char *line = key ? string_format("publickey ssh-test %s\n", key) : memory_string("none\n");
    scratch_write("auth", line);
    free(line);
    setenv("SSH_USER_AUTH", "auth", 1);
    assert_that(visit_open(visit, &ARCADE, SEAT_FOR_COMMAND, &error), "%s", error.text);
    unsetenv("SSH_USER_AUTH");
    board_set_note_hosted(visit->database, "pack", 0);
}

void visitor_open(Visit *visit, const char *key)
{
    Error error;
    visitor_arrive(visit, key);
    assert_that(profile_rename(visit, key, &error), "%s", error.text);
}

Run *visitor_start(Visit *visit, const char *level)
{
    Error error;
    LevelFile file = {string_format("pack/%s.level", level), .pack_id = "hall"};
    Run *run = run_open(&(RunOptions){.guest = true}, &file, NULL, &error);
    assert_that(run, "%s", error.text);
    visit_set_course(visit, course_of(&run->replay));
    free(file.path);
    return run;
}

void visitor_finish(Visit *visit, Run *run, int seconds, int spotted)
{
    Error error;
    Progress *progress = progress_open_store(visit_store(visit), (Reporter){refuse_complaint});
    Ranking ranking;
    ranking_open(&ranking, progress, &(RunOptions){.guest = true},
                 &(LevelFile){run->replay.level.path, .pack_id = "hall"}, run);
    while (record_check_work(&ranking.record_check))
        continue;
    while (run->world->status != STATUS_WON) {
        assert_true(run->world->tally.tick < (seconds + 10) * TICKS_PER_SECOND);
        run_step(run, run->world->tally.tick < seconds * TICKS_PER_SECOND ? 0 : BUTTON_RIGHT);
    }
    run->world->tally.spotted += spotted;
    ranking_report_win(&ranking, run);
    assert_that(visit_enter_win(visit, run, &error), "%s", error.text);
    ranking_close(&ranking);
    run_close(run);
    progress_close(progress);
}

void visitor_win(const char *key, const char *level, int seconds, int spotted)
{
    Visit visit;
    visitor_open(&visit, key);
    visitor_finish(&visit, visitor_start(&visit, level), seconds, spotted);
    visit_close(&visit);
}

int visitor_best_seconds(const char *key, const char *record)
{
    Visit visit;
    visitor_arrive(&visit, key);
    Progress *progress = progress_open_store(visit_store(&visit), (Reporter){refuse_complaint});
    Record found = progress_record(progress, record);
    LIST_EACH (const Best, best, found.bests)
        assert_true(progress_replay(progress, record, best, NULL));
    int seconds = found.won ? record_ticks(&found) / TICKS_PER_SECOND : -1;
    progress_close(progress);
    visit_close(&visit);
    return seconds;
}

void visitor_expect_board(const char *command, const char *expected)
{
    char *line = string_format("SSH_ORIGINAL_COMMAND='%s' \"$GULCH\" play pack --arcade state "
                               "2>/dev/null | cut -d ' ' -f 1,2 | tr '\\n' ' '",
                               command);
    hall_shell(line);
    assert_that(strcmp(hall_said(), expected) == 0, "%s gave '%s', not '%s'", command, hall_said(),
                expected);
    free(line);
}

char *visitor_link_command(const char *key)
{
    says(hall_ask(key, "link"), 0, "link ");
    return string_format("%.19s", strstr(hall_said(), "link "));
}

int64_t visitor_query(const char *sql)
{
    Error error;
    Database *database = database_open("state", 1000, &error);
    database_begin(database, TO_WRITE);
    SQL(database, sql);
    int64_t number = database_int(database, 0, 0);
    assert_that(database_end(database, &error), "%s", error.text);
    database_close(database);
    return number;
}
