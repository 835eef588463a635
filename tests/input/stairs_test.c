/* A jump beside a low wall waits for the ground, and one beside a high wall does not. */
#include "support/check.h"
#include "typist.h"

#include "base/memory.h"

#define STAIRS                                                                                     \
    "[map]\n\n\n\n\n\n\n"                                                                          \
    "                            ##############################\n"                                 \
    "                            ##############################\n"                                 \
    "                    ######################################\n"                                 \
    "     @              ######################################\n"                                 \
    "##########################################################\n"

static Typist start(const char *level, Scheme scheme)
{
    Typist typist = typist_open(level, scheme);
    typist_tap(&typist, 'd');
    return typist;
}

/* Returns how many of the ticks had a jump off a wall. */
static int run_for(Typist *typist, int ticks)
{
    int wall_jumps = 0;
    for (int tick = 0; tick < ticks; tick++) {
        typist_tick(typist);
        wall_jumps += world_happened(typist->world, EVENT_WALL_JUMP);
    }
    return wall_jumps;
}

static void press_jump(Typist *typist)
{
    typist_send(typist, ' ', MOTION_RELEASE);
    typist_tap(typist, ' ');
}

TEST(no_second_jump_on_the_way_down_turns_a_run_up_stairs_round)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        int beside_wall = 0;
        for (int first = 50; first <= 90; first += 2) {
            for (int second = 20; second <= 48; second++) {
                Typist typist = start(STAIRS, scheme);
                run_for(&typist, first);
                press_jump(&typist);
                run_for(&typist, second);
                bool at_wall = player_jump_wall(&typist.world->player, &typist.world->terrain) != 0;
                beside_wall += at_wall;
                press_jump(&typist);
                assert_that(run_for(&typist, 60) == 0, "scheme %d: jumps after %d and %d ticks",
                            scheme, first, second);
                assert_true(!at_wall || typist.jumps == 2);
                typist_close(&typist);
            }
        }
        assert_true(beside_wall >= 10);
    }
}

static char *high_wall(void)
{
    Buffer level = {0};
    buffer_puts(&level, "[map]\n");
    for (int row = 0; row < 12; row++)
        buffer_printf(&level, "          %c###\n", row == 11 ? '@' : ' ');
    buffer_puts(&level, "##############\n");
    return level.data;
}

TEST(a_high_wall_is_jumped_off_at_once_however_near_the_ground)
{
    char *level = high_wall();
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        for (int ticks = 14; ticks <= 40; ticks++) {
            Typist typist = start(level, scheme);
            press_jump(&typist);
            run_for(&typist, ticks);
            press_jump(&typist);
            assert_int_equal(run_for(&typist, 2), 1);
            typist_close(&typist);
        }
    }
    free(level);
}

/* Nothing is below to wait for. */
TEST(the_lip_of_a_chasm_is_jumped_off_at_once)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        Typist typist = start("[map]\n\n\n   ###\n  @###\n   ###\n   ###\n   ###\n", scheme);
        run_for(&typist, 10);
        press_jump(&typist);
        assert_int_equal(run_for(&typist, 1), 1);
        typist_close(&typist);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_second_jump_on_the_way_down_turns_a_run_up_stairs_round),
        cmocka_unit_test(a_high_wall_is_jumped_off_at_once_however_near_the_ground),
        cmocka_unit_test(the_lip_of_a_chasm_is_jumped_off_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
