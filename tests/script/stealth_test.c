/* The stock enemies are worth sneaking past, and can be fooled. */
#include "scripted.h"

#include "sim/roster.h"

static void add_row(Buffer *level, int columns, char fill)
{
    for (int column = 0; column < columns; column++)
        buffer_add(level, &fill, 1);
    buffer_puts(level, "\n");
}

/* Flat ground, with the player in column 2 and the guard in that one. */
static Run *open_ground(const char *settings, int guard_column)
{
    Buffer level = {0};
    buffer_printf(&level, "[legend]\ng = guard %s\n[map]\n\n\n\n\n\n  @%*s\n", settings,
                  guard_column - 2, "g");
    add_row(&level, guard_column + 170, '#');
    Run *run = scripted_level(level.data);
    buffer_free(&level);
    return run;
}

/* Of all the ticks at which a player who runs at him can jump, those that get 150 columns past. */
static int timings_that_get_past(const char *settings)
{
    enum { GUARD_COLUMN = 45 };
    Run *run = open_ground(settings, GUARD_COLUMN);
    World *world = run->world;
    int past = 0;
    for (int jump = 1; jump < 180; jump++) {
        world_restore(world, world->beginning);
        while (world->status == STATUS_PLAYING &&
               world->player.body.position.x < GUARD_COLUMN + 150) {
            bool jumping = world->time >= jump && world->time < jump + 25;
            world_step(world, BUTTON_RIGHT | (jumping ? BUTTON_JUMP : 0));
        }
        past += world->status == STATUS_PLAYING;
    }
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
    return past;
}

TEST(a_guard_who_sees_cannot_be_rushed)
{
    static const char *const SEEING[] = {"facing=left", "facing=left speed=0"};
    for (int i = 0; i < COUNT_OF(SEEING); i++) {
        int past = timings_that_get_past(SEEING[i]);
        print_message("%s: %d timings get past\n", SEEING[i], past);
        assert_true(past < 10);
    }
    assert_true(timings_that_get_past("facing=left vision.range=0") >= 20);
}

static Run *open_bestiary(const char *name)
{
    char *path = string_format("tests/bestiary/%s.level", name), *level = source_read(path);
    Run *run = scripted_level(level);
    free(level);
    free(path);
    return run;
}

TEST(a_glimpse_of_a_quarter_of_a_second_is_not_spotted)
{
    Run *run = scripted_level(
        "[legend]\ng = guard facing=left speed=0\n[map]\n\n\n  \"\"\"@         g\n" FLAT_FLOOR);
    scripted_wait(run, 15);
    assert_string_equal(scripted_enemy(run, 1)->state, "curious");
    world_put_player(run->world, (Vec){4.5, 6});
    scripted_until(run, 1, "patrol", 0, 15 * TICKS_PER_SECOND);
    assert_int_equal(run->world->tally.spotted + run->world->tally.deaths, 0);
    scripted_close(run);
}

TEST(a_player_who_breaks_sight_and_hides_survives)
{
    Run *run = open_bestiary("corner");
    scene_play(run->world, "35, 45 left");
    assert_int_equal(run->world->tally.spotted, 1);
    scripted_until(run, 1, "patrol", 0, 15 * TICKS_PER_SECOND - 80);
    assert_int_equal(run->world->tally.deaths, 0);
    scripted_close(run);
}

TEST(grass_is_no_help_to_one_who_was_seen_going_in_unless_they_crawl_on)
{
    static const char *const TAPES[] = {"35, 12 left, 240", "35, 60 left, 600"};
    for (int i = 0; i < COUNT_OF(TAPES); i++) {
        Run *run = scripted_level(
            "[legend]\ng = guard facing=left speed=0\n[map]\n\n\n"
            "\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"@                   g\n" FLAT_FLOOR);
        scene_play(run->world, TAPES[i]);
        assert_int_equal(run->world->tally.deaths > 0, i == 0);
        scripted_close(run);
    }
}

TEST(a_hunting_guard_can_be_neither_stomped_nor_taken_down)
{
    Run *run = open_ground("facing=left", 20);
    scripted_until(run, 1, "attack", BUTTON_ASSIST, 200);
    scene_play(run->world, "1 use assist, 30 jump assist, 60 assist");
    assert_near(scripted_enemy(run, 1)->params.hp, 1, 0);
    scripted_close(run);
}

TEST(he_strikes_upward_after_a_warning)
{
    Run *run = scripted_level(
        "[legend]\ng = guard facing=left jump_height=0\n[map]\n\n  @\n ---\n                g\n" FLAT_FLOOR);
    int warned = scripted_until(run, 1, "attack", 0, 300);
    assert_true(scene_until(run->world, 0, EVENT_DEATH, 60) > 0);
    assert_int_equal(run->world->tally.tick - warned, 24);
    scripted_close(run);
}

TEST(a_guard_who_cannot_get_home_makes_a_new_beat)
{
    Run *run = scripted_level(
        "[legend]\ng = guard route=1,2\n[map]\n\n\n  1 g   2\n##########\n##########\n##########\n##########\n##########\n"
        "##########                    @\"\"\"\"\n" FLAT_FLOOR);
    Enemy *guard = scripted_enemy(run, 1);
    world_put_player(run->world, (Vec){32.5, 18});
    world_noise(run->world, (Noise){{16, 18}, NOISE_SCRIPT, 0, 99});
    scripted_until(run, 1, "curious", 0, 2);
    scripted_until(run, 1, "patrol", 0, 10 * TICKS_PER_SECOND);
    double from = guard->body.position.x;
    scripted_wait(run, 60);
    assert_true(guard->home.y == 18 && fabs(guard->body.position.x - from) > 4);
    scripted_close(run);
}

TEST(one_who_keeps_a_post_turns_at_once_to_a_second_noise_and_warns_before_giving_up)
{
    static const char *const KINDS[] = {"gunner turn=0", "sentry"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char *level = string_format("[legend]\ne = %s\n[map]\n    #\n"
                                    "    #\n  @ #                         e\n" FLAT_FLOOR,
                                    KINDS[i]);
        Run *run = scripted_level(level);
        const Enemy *enemy = scripted_enemy(run, 1);
        for (int side = -1; side <= 1; side += 2) {
            world_noise(run->world, (Noise){{30.5 + 9 * side, 6}, NOISE_SCRIPT, 0, 99});
            scripted_wait(run, TICKS_PER_SECOND);
            assert_true(enemy_cone(enemy).axis.x * side > 0.9);
            assert_string_equal(enemy->speech.text, "?");
        }
        int warned = 0;
        for (; strcmp(enemy->state, "curious") == 0 && run->world->time < 600;
             scripted_wait(run, 1))
            warned += strcmp(enemy->speech.text, "Hm.") == 0;
        assert_in_range(warned, TICKS_PER_SECOND, TICKS_PER_SECOND + 1);
        scripted_close(run);
        free(level);
    }
}

TEST(a_warden_without_a_post_gets_over_a_fall)
{
    Run *run = scripted_level("[legend]\nW = warden\n[map]\n\n\n\n\n\n\n\n"
                              "  @#                    W\n" FLAT_FLOOR);
    scripted_enemy(run, 1)->home.y -= 8;
    scripted_until(run, 1, "dazed", 0, 2);
    scripted_until(run, 1, "wait", 0, 6 * TICKS_PER_SECOND);
    scripted_wait(run, 60);
    assert_string_equal(scripted_enemy(run, 1)->state, "wait");
    scripted_close(run);
}

TEST(a_mod_builds_on_the_guard_by_the_names_of_his_states)
{
    scratch_write(
        "e.lua",
        "enemy { extends = 'guard', hp = 2, speed = 3 } state 'chase' { speed = 2 }\n"
        "state 'patrol' { when(sees_player, 'alert'), tick = function(me) me:patrol() end }");
    Run *run = scripted_level("[legend]\ne = e\n" FLAT_MAP);
    world_put_player(run->world, (Vec){30.5, 7});
    scripted_until(run, 1, "flee", 0, 30);
    world_put_player(run->world, (Vec){2.5, 12});
    scripted_until(run, 1, "patrol", 0, 30 * TICKS_PER_SECOND);
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

enum { COLUMNS = 90, ROWS = 16, CELL_ROWS = 4, MAPS = 24 };

/* Blocks, ledges, pits and springs, over a sealed cell that the player can be lost in. */
static char *random_level(Random *random)
{
    static const char ENEMIES[] = "ggHhhsnbtmW", STRIPS[] = "####--%\"^*";
    char map[ROWS][COLUMNS];
    memset(map, ' ', sizeof map);
    memset(map[ROWS - 1], '#', COLUMNS);
    for (int strip = 0; strip < 22; strip++) {
        char glyph = STRIPS[random_between(random, 0, sizeof STRIPS - 2)];
        bool lies = strchr("\"^*", glyph) != NULL;
        int length = (int)random_between(random, 1, glyph == '"' || !lies ? 12 : 2);
        memset(&map[lies ? ROWS - 2 : random_between(random, 5, ROWS - 2)]
                   [random_between(random, 0, COLUMNS - length)],
               glyph, (size_t)length);
    }
    for (int i = 0; ENEMIES[i]; i++) {
        int column = 4 + 8 * i, row = 2;
        while (map[row + 1][column - 1] == ' ' && map[row + 1][column] == ' ' &&
               map[row + 1][column + 1] == ' ' && !strchr("sbm", ENEMIES[i]))
            row++;
        map[row][column] = ENEMIES[i];
    }
    map[1][random_between(random, 0, COLUMNS - 1)] = '@';
    Buffer level = {0};
    buffer_printf(
        &level,
        "pebbles = 9\ndark = %s\n[legend]\ng = guard\nH = helmet speed=0\nh = hound\ns = sentry\nn = gunner turn=0\nb = bat\nt = thief\nm = moth\nW = warden\n[map]\n",
        random_between(random, 0, 2) ? "false" : "true");
    for (int row = 0; row < ROWS; row++)
        buffer_printf(&level, "%.*s\n", COLUMNS, map[row]);
    for (int row = 0; row < CELL_ROWS; row++)
        add_row(&level, COLUMNS, row == 1 || row == 2 ? '"' : '#');
    return level.data;
}

static void play_at_random(World *world, Random *random)
{
    static const Buttons MOVES[] = {BUTTON_LEFT,
                                    BUTTON_RIGHT,
                                    BUTTON_LEFT | BUTTON_JUMP,
                                    BUTTON_RIGHT | BUTTON_JUMP,
                                    BUTTON_DOWN,
                                    BUTTON_THROW,
                                    BUTTON_THROW | BUTTON_FAR,
                                    BUTTON_LEFT | BUTTON_SNEAK,
                                    BUTTON_RIGHT | BUTTON_SNEAK,
                                    BUTTON_USE,
                                    0};
    for (int move = 0; move < 24; move++) {
        Buttons buttons = MOVES[random_between(random, 0, COUNT_OF(MOVES) - 1)];
        scene_hold(world, buttons | BUTTON_ASSIST, (int)random_between(random, 5, 60));
    }
}

/* One that keeps a post, is calm now, and has not made a new home for want of a way back. */
static bool should_be_at(const Enemy *enemy, const Body *post)
{
    static const char *const KEEPERS[] = {"helmet", "hound", "sentry", "gunner", NULL};
    return name_index(KEEPERS, enemy->kind->name) >= 0 && !enemy->roused &&
           enemy->home.x == post->position.x;
}

TEST(every_enemy_that_loses_the_player_is_calm_and_at_its_post_within_30_seconds)
{
    int roused = 0, at_posts = 0;
    for (uint64_t seed = 0; seed < MAPS; seed++) {
        Random random = random_stream(seed, 0);
        char *level = random_level(&random);
        Run *run = scripted_level(level);
        World *world = run->world;
        Body posts[64];
        LIST_EACH (Enemy *const, enemy, world->enemies)
            posts[(*enemy)->id] = (*enemy)->body;
        int placed = world->last_id;
        play_at_random(world, &random);
        world_put_player(world, cell_feet((Cell){1, ROWS + 2}));
        bool calm[64] = {0};
        for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
            LIST_EACH (Enemy *, enemy, world->enemies) {
                roused += !tick && (*enemy)->roused;
                calm[(*enemy)->id] |= !(*enemy)->roused;
            }
            world_step(world, 0);
        }
        LIST_EACH (Enemy *, each, world->enemies) {
            const Enemy *enemy = *each;
            assert_that(calm[enemy->id], "%s %d is still in '%s' on this map:\n%s",
                        enemy->kind->name, enemy->id, enemy->state, level);
            if (enemy->id <= placed && should_be_at(enemy, &posts[enemy->id])) {
                assert_that(fabs(enemy->body.position.x - enemy->home.x) < 1.5 &&
                                enemy->body.facing == posts[enemy->id].facing,
                            "%s %d is off its post on this map:\n%s", enemy->kind->name, enemy->id,
                            level);
                at_posts++;
            }
        }
        assert_string_equal(scripted_output(run), "");
        scripted_close(run);
        free(level);
    }
    assert_true(roused > 2 * MAPS && at_posts > 2 * MAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_guard_who_sees_cannot_be_rushed),
        scratch_test(a_glimpse_of_a_quarter_of_a_second_is_not_spotted),
        scratch_test(a_player_who_breaks_sight_and_hides_survives),
        scratch_test(grass_is_no_help_to_one_who_was_seen_going_in_unless_they_crawl_on),
        scratch_test(a_hunting_guard_can_be_neither_stomped_nor_taken_down),
        scratch_test(he_strikes_upward_after_a_warning),
        scratch_test(a_guard_who_cannot_get_home_makes_a_new_beat),
        scratch_test(
            one_who_keeps_a_post_turns_at_once_to_a_second_noise_and_warns_before_giving_up),
        scratch_test(a_warden_without_a_post_gets_over_a_fall),
        scratch_test(a_mod_builds_on_the_guard_by_the_names_of_his_states),
        scratch_test(every_enemy_that_loses_the_player_is_calm_and_at_its_post_within_30_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
