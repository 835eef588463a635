/* What a player of commit 7958e14 had earned, as today's campaign shows it. */
#include "game.h"

#include "base/memory.h"

#define SHOWN_IN_LEVELS "* won"

/* The campaign of that commit. A chapter's last level is its bonus. */
enum { CHAPTER_LEVELS = 7 };
static const struct {
    int bonus_gems;
    const char *levels[CHAPTER_LEVELS];
} CHAPTERS[] = {
    {20,
     {"dry-wash", "beetle-flats", "lookout", "the-ferry", "chimney-rock", "bat-hollow",
      "high-noon"}},
    {18,
     {"pit-head", "rotten-floor", "spring-heels", "cold-seam", "the-kennel", "light-fingers",
      "mother-lode"}},
    {20,
     {"searchlights", "moth-yard", "crossfire", "the-presses", "night-watch", "the-warden",
      "the-vault"}},
};

static void move_to(Session *session, const char *key, const char *item)
{
    for (int presses = 0; !session_shows(session, item); presses++) {
        assert_that(presses < 30, "there is no %s", item);
        int frames = session->emulator.frames;
        session_type(session, key);
        session_until(session, session->emulator.frames > frames);
    }
}

static Session *open_levels(void)
{
    Session *session = session_gulch(WORDS("--no-color"), (Setup){100, 50});
    session_expect(session, SHOWN_ON_TITLE);
    move_to(session, "s", "> Levels");
    session_type(session, "\r");
    session_expect(session, SHOWN_IN_LEVELS);
    session_until(session, !session_shows(session, "the-vault"));
    return session;
}

static int times_shown(Session *session, const char *text)
{
    int times = 0;
    for (const char *at = emulator_text(&session->emulator); (at = strstr(at, text)); at++)
        times++;
    return times;
}

/* Every numbered level has these feats, and its share of just enough gems for the bonus. */
static void write_save(const char *feats, bool has_won_bonuses)
{
    Buffer save = {0};
    buffer_puts(&save, "format = 2\n");
    for (int chapter = 0; chapter < COUNT_OF(CHAPTERS); chapter++)
        for (int i = 0; i < CHAPTER_LEVELS - !has_won_bonuses; i++)
            buffer_printf(&save, "[%s]\nwon = true\ngems = %d\n%s", CHAPTERS[chapter].levels[i],
                          (CHAPTERS[chapter].bonus_gems + i) / (CHAPTER_LEVELS - 1), feats);
    buffer_puts(&save, "end\n");
    scratch_write("data/gulch/progress", save.data);
    buffer_free(&save);
}

#define MEDALS "unseen = true\nall_gems = true\nunder_par = true\n"

TEST(every_medal_and_every_star_stays)
{
    write_save(MEDALS, true);
    Session *session = open_levels();
    session_until(session, times_shown(session, "(U)($)(P)") == 21);
    write_save(MEDALS "star = true\n", true);
    session = open_levels();
    session_until(session, times_shown(session, "* STAR *") == 21);
}

TEST(a_bonus_level_that_was_open_stays_open_before_it_is_won)
{
    write_save("", false);
    Session *session = open_levels();
    session_expect(session, "The End");
    assert_false(session_shows(session, "needs") || session_shows(session, "locked"));
}

/* Playing a level tries its record on what the level is now. */
static void play_and_leave(const char *level)
{
    Session *session = session_gulch(WORDS("play", level), (Setup){0});
    session_expect(session, "? help");
    session_type(session, "q");
    game_expect_paused(session);
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

static void watch_to_the_end(Session *session, const char *time)
{
    session_expect(session, "Best runs");
    session_type(session, "\r");
    char *ends = string_format("ends %s", time);
    session_expect(session, ends);
    session_type(session, "\033[F");
    session_expect(session, "\\@/");
    session_until(session, times_shown(session, time) == 2);
    session_type(session, "q");
    session_expect(session, "Best runs");
    free(ends);
}

TEST(the_released_save_keeps_its_stars_and_its_runs_once_the_levels_are_played)
{
    assert_true(game_shell("mkdir -p data && cp -R \"$GULCH_SOURCE/tests/formats/2/save\" "
                           "data/gulch && chmod -R u+w data"));
    play_and_leave("dry-wash");
    play_and_leave("beetle-flats");
    Session *session = open_levels();
    session_until(session, times_shown(session, "* STAR *") == 5);
    assert_int_equal(times_shown(session, "(U)( )(P)"), 2);
    move_to(session, "w", ">  1  ");
    session_type(session, "d");
    watch_to_the_end(session, "0:25.0");
    session_type(session, "s");
    watch_to_the_end(session, "0:50.4");
    session_type(session, "a");
    session_expect(session, SHOWN_IN_LEVELS);
    session_type(session, "sd");
    watch_to_the_end(session, "0:23.3");
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(every_medal_and_every_star_stays),
        session_test(a_bonus_level_that_was_open_stays_open_before_it_is_won),
        session_test(the_released_save_keeps_its_stars_and_its_runs_once_the_levels_are_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
