/* A record as the player sees it, through edits to its level. */
#include "game.h"

#include "run/ranking.h"
#include "support/command.h"

#define WALK "[map]\n\n\n @              >\n###################\n"

static void win_and_quit(Session *session, bool is_best)
{
    session_type(session, "d");
    session_expect(session, SHOWN_WHEN_WON);
    session_expect(session, "Play again");
    assert_int_equal(session_shows(session, "new best!"), is_best);
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

static bool shows_two_heads(Session *session)
{
    const char *head = strchr(emulator_text(&session->emulator), '@');
    return head && strchr(head + 1, '@');
}

TEST(a_slower_win_after_a_comment_is_no_new_best)
{
    win_and_quit(game_play(WALK, NULL, (Setup){0}), true);
    assert_true(game_shell("cp data/gulch/best/*.replay before"));
    Session *session = game_play("# a comment\n" WALK, NULL, (Setup){0});
    session_expect(session, "best 0:");
    session_until(session, shows_two_heads(session));
    session_until(session, !shows_two_heads(session)); /* the ghost has won */
    win_and_quit(session, false);
    assert_true(game_shell("cmp data/gulch/best/*.replay before"));
}

static void store_an_endless_record(void)
{
    static const char REPLAY[] = "format = 1\nlevel = test.level\n| old\n100000000\n";
    char path[] = "test.level", *key = ranking_key(&(LevelFile){path});
    Progress *progress = progress_open("data/gulch", (Reporter){0});
    progress_add(progress, key, &(Record){.won = true},
                 &(Best){TAPE_MAX_TICKS, hash_string(0, "old\n")}, REPLAY);
    progress_close(progress);
    free(key);
}

TEST(trying_a_long_record_can_be_skipped_or_interrupted)
{
    scratch_write("test.level", "[legend]\ng = guard\n[map]\n\n\n@ #   g g g\n############\n");
    store_an_endless_record();
    Session *session = session_gulch(WORDS("play", "test.level"), (Setup){0});
    session_expect(session, "still win?");
    session_type(session, "p");
    session_expect(session, SHOWN_IN_PLAY);
    session = session_gulch(WORDS("play", "test.level"), (Setup){0});
    session_expect(session, "still win?");
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
    session_assert_clean(session);
}

TEST(a_replay_with_other_scripts_is_watched_to_its_end)
{
    scratch_write("a.level", "[legend]\ng = guard\n[map]\n\n\n@ #     g\n############\n");
    scratch_write("mods/guard.lua",
                  "enemy {} state 'a' { tick = function(me) me:say 'modded' end }");
    Outcome recorded = GULCH("sim", "a.level", "--ticks", "70", "--record", "a.replay");
    outcome_free(&recorded);
    Session *session = session_gulch(WORDS("replay", "a.replay", "--mods", "mods"), (Setup){0});
    session_expect(session, "modded");
    session_expect(session, "paused");
    session_type(session, "q");
    assert_int_equal(session_finish(session), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        session_test(a_slower_win_after_a_comment_is_no_new_best),
        session_test(trying_a_long_record_can_be_skipped_or_interrupted),
        session_test(a_replay_with_other_scripts_is_watched_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
