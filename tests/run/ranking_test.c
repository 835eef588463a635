/* What a win counts for, and what becomes of a record when its level is edited. */
#include "base/file.h"
#include "run/ranking.h"
#include "support/check.h"
#include "support/scratch.h"

#include <unistd.h>

#define SAVES "data/gulch"
#define MAP(row) "[map]\n\n\n" row "\n########################################\n"
#define NEAR MAP("@   $    >")
#define FAR MAP("@   $              >")
#define WITH_NEST "[legend]\nn = nest\n" MAP("@   $    >                    n")
#define NEST                                                                                       \
    "enemy { body = 'fixed' } state 'a' { run = function(me) wait(0.1) me:spawn 'egg' wait(99) end }"
#define HARMLESS_EGG "enemy { body = 'fixed', touch = 'none' }"
#define DEADLY_EGG                                                                                 \
    "enemy { body = 'fixed' } state 'a' { tick = function(me) me:face(player) me:strike { reach = 40 } end }"

static char level_path[] = "a.level";

/* One attempt, in a game of its own. */
typedef struct {
    RunOptions options;
    LevelFile file;
    Progress *progress;
    Run *run;
    Ranking ranking;
    int work; /* that it took to find the record */
} Game;

static void fail_on(void *context, const Error *error)
{
    (void)context;
    assert_string_equal(error->text, "");
}

static void open_game(Game *game)
{
    Error error;
    game->file.path = level_path;
    game->progress = progress_open(game->options.guest ? NULL : SAVES, (Reporter){fail_on, NULL});
    game->run = run_open(&game->options, &game->file, NULL, &error);
    assert_that(game->run, "%s", error.text);
    ranking_open(&game->ranking, game->progress, &game->options, &game->file, game->run);
}

static void start(Game *game)
{
    open_game(game);
    for (game->work = 0; record_check_work(&game->ranking.record_check);)
        game->work++;
}

static void end(Game *game)
{
    ranking_close(&game->ranking);
    run_close(game->run);
    progress_close(game->progress);
}

static WinResult dawdle_and_win(Game *game, int delay)
{
    const World *world = game->run->world;
    while (world->status != STATUS_WON) {
        assert_true(world->tally.tick < 1000);
        run_step(game->run, world->tally.tick < delay ? 0 : BUTTON_RIGHT);
    }
    return ranking_report_win(&game->ranking, game->run);
}

typedef struct {
    int ticks;
    WinResult result;
} Win;

static Win win(int delay)
{
    Game game = {0};
    start(&game);
    WinResult result = dawdle_and_win(&game, delay);
    Win won = {game.run->world->tally.tick, result};
    end(&game);
    return won;
}

/* Also that the ghost wins in its time. Returns the work that it took. */
static int assert_stands(int ticks, int ghost_ticks)
{
    Game game = {0};
    start(&game);
    RecordCheck *record_check = &game.ranking.record_check;
    Record record = progress_record(game.progress, game.ranking.key);
    assert_int_equal(record_check->ticks, ticks);
    assert_int_equal(record_ticks(&record), ticks);
    int steps = 0;
    while (ghost_step(&record_check->ghost))
        steps++;
    assert_int_equal(steps, ghost_ticks);
    assert_true(!steps || record_check->ghost.run->world->status == STATUS_WON);
    end(&game);
    return game.work;
}

static int count_replays(const char *folder)
{
    PathList replays = path_list(folder, "*.replay");
    int count = replays.count;
    path_list_free(&replays);
    return count;
}

TEST(only_a_faster_run_is_a_record)
{
    scratch_write("a.level", NEAR);
    Win first = win(10), equal = win(10), faster = win(9);
    assert_true(first.result.first_win && first.result.best_time && first.result.more_gems);
    assert_int_equal(first.result.previous_ticks, 0);
    assert_false(equal.result.first_win || equal.result.best_time || equal.result.more_gems);
    assert_true(faster.result.best_time && faster.result.previous_ticks == first.ticks);
    assert_int_equal(assert_stands(faster.ticks, faster.ticks), 0);
}

static void assert_unranked(Game *game, const char *reason)
{
    WinResult result = dawdle_and_win(game, 0);
    Record record = progress_record(game->progress, game->ranking.key);
    assert_string_equal(ranking_reason(&game->ranking), reason);
    assert_false(result.best_time || result.more_gems || result.new_medals);
    assert_int_equal(medals_held(&record, game->run->level), 0);
    assert_true(record.won && !record.gems && !record.bests.count);
    end(game);
}

TEST(an_unranked_run_is_a_win_and_no_more)
{
    scratch_write("a.level", "format = 2\npar = 9\n" NEAR);
    Game game = {0};
    start(&game);
    ranking_note_step(&game.ranking, BUTTON_RIGHT, 100);
    assert_null(ranking_reason(&game.ranking));
    ranking_note_step(&game.ranking, BUTTON_ASSIST, 100);
    assert_unranked(&game, "assist");
    start(&game);
    ranking_note_step(&game.ranking, 0, 90);
    assert_unranked(&game, "assist");
    start(&game);
    ranking_disqualify(&game.ranking, UNRANKED_STEPPED);
    assert_unranked(&game, "stepped");
    scratch_write("a.level", WITH_NEST);
    scratch_write("nest.lua", NEST);
    start(&game);
    assert_unranked(&game, "broken script");
    game.file.installed = true;
    LIST_PUSH(game.options.mods, ".");
    start(&game);
    assert_unranked(&game, "mods");
    LIST_FREE(game.options.mods);
    assert_false(path_exists(SAVES "/best"));
}

#define UNSEEN medal_if(MEDAL_UNSEEN, true)
#define GEMS medal_if(MEDAL_GEMS, true)
#define PAR medal_if(MEDAL_PAR, true)
#define MERCY medal_if(MEDAL_MERCY, true)
#define STAR medal_if(MEDAL_STAR, true)

/* The eye watches the exit, and the gem is behind the player. */
#define HEIST "format = 2\npar = 2\n[legend]\ne = eye\n" MAP(" $ @       >       e")
#define EYE "enemy { body = 'fixed', touch = 'none', facing = 'left', vision = { range = 11 } }"

/* Goes left and stands, each for so many ticks, and then wins. Returns the medals that are held. */
static Medals win_medals(int left, int still, Medals fresh)
{
    Game game = {0};
    start(&game);
    for (int tick = 0; tick < left; tick++)
        run_step(game.run, BUTTON_LEFT);
    assert_int_equal(dawdle_and_win(&game, left + still).new_medals, fresh);
    Record record = progress_record(game.progress, game.ranking.key);
    Medals held = medals_held(&record, game.run->level);
    end(&game);
    return held;
}

TEST(medals_are_earned_apart_and_the_star_together)
{
    scratch_write("a.level", HEIST);
    scratch_write("eye.lua", EYE);
    assert_int_equal(win_medals(0, 120, 0), 0);
    assert_int_equal(win_medals(0, 0, PAR), PAR);
    assert_int_equal(win_medals(8, 120, GEMS), GEMS | PAR);
    scratch_write("eye.lua", "enemy { body = 'fixed', vision = { range = 0 } }");
    assert_int_equal(win_medals(0, 120, UNSEEN), UNSEEN | GEMS | PAR);
    assert_int_equal(win_medals(0, 0, 0), UNSEEN | GEMS | PAR);
    assert_int_equal(win_medals(8, 0, STAR), UNSEEN | GEMS | PAR | STAR);
    assert_int_equal(win_medals(0, 120, 0), UNSEEN | GEMS | PAR | STAR);
    char *save = scratch_read(SAVES "/progress");
    assert_contains(save, "unseen = true\nall_gems = true\nunder_par = true\nstar = true\n");
    free(save);
}

TEST(mercy_needs_a_win_without_a_takedown_and_only_then_is_the_save_newer)
{
    scratch_write("a.level", "mercy = true\n[legend]\ng = victim\n" MAP("@ g    >"));
    scratch_write("victim.lua", "enemy { touch = 'none', vision = { range = 0 } }\n"
                                "state 'a' { on_use = function(me) me:die() end }");
    Game game = {0};
    start(&game);
    run_step(game.run, 0);
    run_step(game.run, BUTTON_USE);
    assert_int_equal(dawdle_and_win(&game, 0).new_medals, UNSEEN);
    end(&game);
    char *before = scratch_read(SAVES "/progress");
    assert_contains(before, "format = 2\n");
    assert_int_equal(win_medals(0, 0, MERCY | STAR), UNSEEN | MERCY | STAR);
    assert_int_equal(win_medals(0, 9, 0), UNSEEN | MERCY | STAR);
    char *after = scratch_read(SAVES "/progress");
    assert_contains(after, "format = 3\n");
    assert_contains(after, "mercy = true\n");
    free(before);
    free(after);
}

TEST(par_must_be_beaten_and_not_just_met)
{
    scratch_write("a.level", "format = 2\npar = 1\n" NEAR);
    Win slow = win(TICKS_PER_SECOND);
    int level = 2 * TICKS_PER_SECOND - slow.ticks;
    assert_int_equal(slow.result.new_medals, UNSEEN | GEMS);
    assert_int_equal(win(level).result.new_medals, 0);
    scratch_write("a.level", "format = 2\npar = 1.05\n" NEAR); /* which also shows as 0:01.0 */
    assert_int_equal(win(level).result.new_medals, 0);
    assert_int_equal(win(level - 1).result.new_medals, PAR | STAR);
}

TEST(a_level_offers_only_the_medals_that_mean_something_in_it)
{
    const struct {
        const char *level;
        Medals medals;
    } cases[] = {
        {"format = 2\n" MAP("@  >"), UNSEEN},
        {"format = 2\n" NEAR, UNSEEN | GEMS | STAR},
        {"format = 2\npar = 9\n" MAP("@  >"), UNSEEN | PAR | STAR},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("a.level", cases[i].level);
        unlink(SAVES "/progress");
        assert_int_equal(win_medals(0, 0, cases[i].medals), cases[i].medals);
    }
}

TEST(a_count_of_gems_is_enough_for_their_medal)
{
    Level level = {.gems.count = 2};
    assert_int_equal(medals_held(&(Record){.gems = 2}, &level), GEMS);
    assert_int_equal(medals_held(&(Record){.gems = 1, .earlier_gems = 2}, &level), 0);
}

TEST(a_record_stands_through_a_comment_and_is_tried_only_once)
{
    scratch_write("a.level", NEAR);
    int record = win(10).ticks;
    scratch_write("a.level", "# a comment\n" NEAR);
    assert_true(assert_stands(record, record) >= record);
    assert_int_equal(assert_stands(record, record), 0);
    WinResult slower = win(20).result;
    assert_true(!slower.best_time && slower.previous_ticks == record);
    assert_int_equal(count_replays(SAVES "/best/earlier"), 0);
    assert_stands(record, record);
    assert_true(win(0).result.best_time);
    assert_int_equal(count_replays(SAVES "/best/earlier"), 1);
}

TEST(a_record_that_no_longer_wins_is_kept_and_comes_back)
{
    scratch_write("a.level", NEAR);
    int near = win(0).ticks;
    scratch_write("a.level", FAR);
    assert_stands(0, 0);
    Win far = win(0);
    assert_true(far.result.best_time && !far.result.previous_ticks && !far.result.first_win);
    assert_stands(far.ticks, far.ticks);
    scratch_write("a.level", "# as it was\n" NEAR);
    assert_stands(near, near);
    scratch_write("a.level", FAR);
    assert_stands(far.ticks, far.ticks);
}

TEST(a_record_is_tried_with_the_levels_physics_and_its_own_seed)
{
    scratch_write("a.level", WITH_NEST);
    scratch_write("nest.lua", "enemy {} state 'a' { enter = function() print(math.random()) end }");
    Game game = {.options.seed = 5};
    start(&game);
    dawdle_and_win(&game, 0);
    int record = game.run->world->tally.tick;
    char *roll = memory_string(game.run->log[0]);
    end(&game);
    scratch_write("a.level", "# a comment\n" WITH_NEST);
    game.options.seed = 6;
    start(&game);
    assert_int_equal(game.ranking.record_check.ticks, record);
    assert_string_equal(game.ranking.record_check.ghost.run->log[0], roll);
    end(&game);
    free(roll);
    scratch_write("a.level", "[physics]\nrun_speed = 10\n" WITH_NEST);
    assert_stands(0, 0);
}

TEST(a_script_that_is_loaded_in_mid_run_counts_towards_the_version)
{
    scratch_write("a.level", WITH_NEST);
    scratch_write("nest.lua", NEST);
    scratch_write("egg.lua", HARMLESS_EGG);
    int record = win(10).ticks;
    assert_int_equal(assert_stands(record, record), 0);
    scratch_write("egg.lua", DEADLY_EGG);
    assert_stands(0, 0);
    assert_int_equal(unlink("egg.lua"), 0);
    assert_stands(0, 0);
    scratch_write("egg.lua", "-- mended\n" HARMLESS_EGG);
    assert_stands(record, record);
}

TEST(so_it_does_for_a_save_of_format_1_which_left_it_out)
{
    scratch_write("a.level", WITH_NEST);
    scratch_write("nest.lua", NEST);
    scratch_write("egg.lua", HARMLESS_EGG);
    int record = win(10).ticks;
    Game game = {0};
    open_game(&game);
    char *save = string_format(
        "format = 1\n[%s]\nwon = true\nticks = %d\nversion = %llx\nend\n", game.ranking.key, record,
        (unsigned long long)replay_version(&game.run->replay, game.run->first_scripts));
    end(&game);
    scratch_write(SAVES "/progress", save);
    free(save);
    assert_stands(record, record);
    scratch_write("egg.lua", DEADLY_EGG);
    assert_stands(0, 0);
}

TEST(a_ghost_is_written_again_when_its_replay_is_gone)
{
    scratch_write("a.level", NEAR);
    int record = win(0).ticks;
    assert_int_equal(rename(SAVES "/best", "removed"), 0);
    assert_stands(record, 0);
    Win slow = win(30);
    assert_false(slow.result.best_time);
    assert_stands(record, slow.ticks);
    int quicker = win(20).ticks;
    win(25);
    assert_stands(record, quicker);
    assert_false(win(0).result.best_time);
    assert_stands(record, record);
    assert_int_equal(count_replays(SAVES "/best"), 1);
}

TEST(a_record_that_was_not_tried_is_neither_beaten_nor_lost)
{
    scratch_write("a.level", NEAR);
    int record = win(0).ticks;
    scratch_write("a.level", "# a comment\n" NEAR);
    Game game = {0};
    open_game(&game);
    assert_true(record_check_work(&game.ranking.record_check));
    record_check_give_up(&game.ranking.record_check);
    assert_false(dawdle_and_win(&game, 30).best_time);
    end(&game);
    assert_stands(record, record);
}

TEST(a_time_that_another_game_set_meanwhile_is_the_one_to_beat)
{
    scratch_write("a.level", NEAR);
    Game game = {0};
    start(&game);
    int record = win(0).ticks;
    WinResult result = dawdle_and_win(&game, 30);
    end(&game);
    assert_true(!result.first_win && !result.best_time && result.previous_ticks == record);
    assert_stands(record, record);
}

TEST(a_record_follows_its_level_into_a_pack_with_an_id)
{
    scratch_write(level_path, "[map]\n\n @   >\n######\n");
    int record = win(0).ticks;
    Game game = {.file.pack_id = "p"};
    start(&game);
    assert_int_equal(game.ranking.record_check.ghost_ticks, record);
    assert_string_equal(game.ranking.key, "p/a.level");
    end(&game);
    assert_stands(0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_a_faster_run_is_a_record),
        scratch_test(an_unranked_run_is_a_win_and_no_more),
        scratch_test(medals_are_earned_apart_and_the_star_together),
        scratch_test(mercy_needs_a_win_without_a_takedown_and_only_then_is_the_save_newer),
        scratch_test(par_must_be_beaten_and_not_just_met),
        scratch_test(a_level_offers_only_the_medals_that_mean_something_in_it),
        scratch_test(a_count_of_gems_is_enough_for_their_medal),
        scratch_test(a_record_stands_through_a_comment_and_is_tried_only_once),
        scratch_test(a_record_that_no_longer_wins_is_kept_and_comes_back),
        scratch_test(a_record_is_tried_with_the_levels_physics_and_its_own_seed),
        scratch_test(a_script_that_is_loaded_in_mid_run_counts_towards_the_version),
        scratch_test(so_it_does_for_a_save_of_format_1_which_left_it_out),
        scratch_test(a_ghost_is_written_again_when_its_replay_is_gone),
        scratch_test(a_record_that_was_not_tried_is_neither_beaten_nor_lost),
        scratch_test(a_time_that_another_game_set_meanwhile_is_the_one_to_beat),
        scratch_test(a_record_follows_its_level_into_a_pack_with_an_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
