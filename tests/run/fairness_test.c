/* The campaign is fair to a player at 80 by 24, on the way out as on the way in. */
#include "sim/signals.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/stored_wins.h"
#include "support/windows.h"
#include "view/camera.h"

enum { SCREEN_COLUMNS = 80, SCENE_ROWS = 22, MOST_ENEMIES = 256, MOST_SIGNS = 32 };

static void watch_landings(Run *run, const char *name)
{
    const World *world = run->world;
    const Body *body = &world->player.body;
    Camera cameras[] = {{.mode = CAMERA_FOLLOW}, {.mode = CAMERA_PAGE}};
    Rect seen[COUNT_OF(cameras)];
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        camera_snap(&cameras[i], world, SCREEN_COLUMNS, SCENE_ROWS);
        seen[i] = cameras[i].window;
    }
    for (bool was_on_ground = true; run_replay_step(run); was_on_ground = body->on_ground) {
        Cell feet = camera_cell(body);
        /* Wherever the player can choose again, what is on the screen counts afresh. */
        bool chooses = body->on_ground || world->player.sliding ||
                       world_happened(world, EVENT_WALL_JUMP) ||
                       world_happened(world, EVENT_SPRING) || world_happened(world, EVENT_STOMP);
        for (int i = 0; i < COUNT_OF(cameras); i++) {
            if (body->on_ground && !was_on_ground)
                assert_that(
                    rect_contains(seen[i], feet.column, feet.row + 1),
                    "%s, camera %d: the landing at tick %d, column %d, row %d was off the screen",
                    name, i, world->tally.tick, feet.column, feet.row);
            camera_track(&cameras[i], world);
            if (chooses)
                seen[i] = cameras[i].window;
        }
    }
}

TEST(no_landing_of_a_stored_win_is_off_the_screen_at_take_off)
{
    stored_wins_try("tape", watch_landings);
    stored_wins_try("mercy.tape", watch_landings);
}

/* Plays on from just before the jump, with its button moved by so many ticks, until it is over. */
static bool shifted_jump_kills(World *world, const Tape *tape, int jump, int shift)
{
    bool left_ground = false;
    while (world->status == STATUS_PLAYING && world->tally.tick < jump + 2 * TICKS_PER_SECOND) {
        int tick = world->tally.tick + 1;
        Buttons moved = tick - shift >= jump ? tape_buttons(tape, tick - shift) & BUTTON_JUMP : 0;
        world_step(world, (tape_buttons(tape, tick) & ~(Buttons)BUTTON_JUMP) | moved);
        if (left_ground && tick > jump + shift && world->player.body.on_ground)
            break;
        left_ground |= !world->player.body.on_ground;
    }
    return world->status == STATUS_DEAD;
}

static void shift_each_jump(Run *run, const char *name)
{
    enum { SLACK = 3 };
    World *world = run->world;
    const Tape *tape = &run->replay.tape;
    Snapshot before = {0};
    while (run_replay_step(run)) {
        int jump = world->tally.tick + SLACK + 1, kills = 0;
        if (!(tape_buttons(tape, jump) & ~tape_buttons(tape, jump - 1) & BUTTON_JUMP))
            continue;
        world_save(world, &before);
        for (int shift = -SLACK; shift <= SLACK; shift += 2 * SLACK) {
            kills += shifted_jump_kills(world, tape, jump, shift);
            world_restore(world, &before);
        }
        Cell feet = cell_of_feet(world->player.body.position);
        assert_that(kills < 2,
                    "%s: the jump at tick %d, column %d, row %d kills both early and late", name,
                    jump, feet.column, feet.row);
    }
    snapshot_free(&before);
}

TEST(no_jump_kills_both_three_ticks_early_and_three_late)
{
    stored_wins_try("tape", shift_each_jump);
}

static int ticks_to_read(const Sign *sign)
{
    size_t length = strlen(sign->text),
           latched = sign->latched_text ? strlen(sign->latched_text) : 0;
    return ticks_in(1 + 0.05 * (double)(length > latched ? length : latched));
}

static void read_signs(Run *run, const char *name)
{
    const Sign *reading = NULL;
    bool read[MOST_SIGNS] = {0};
    for (int since = 0; run_replay_step(run); since++) {
        Cell feet = camera_cell(&run->world->player.body);
        LIST_EACH (const Sign, sign, run->level->signs) {
            bool *was_read = &read[sign - run->level->signs.items];
            if (*was_read || abs(sign->cell.column - feet.column) > 4 ||
                abs(sign->cell.row - feet.row) > 2)
                continue;
            assert_that(!reading || since >= ticks_to_read(reading),
                        "%s: '%s' needs %d ticks, and the next sign comes after %d", name,
                        reading->text, ticks_to_read(reading), since);
            *was_read = true;
            reading = sign;
            since = 0;
        }
    }
}

TEST(no_sign_gives_way_before_it_can_be_read)
{
    stored_wins_try("tape", read_signs);
}

static void stand_still(World *world, const char *name)
{
    Cell cell = cell_of_feet(world->player.body.position);
    for (int tick = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
        world_step(world, 0);
        assert_that(!world_player_seen(world) && world->status == STATUS_PLAYING,
                    "%s: a player who waits at column %d, row %d is seen or killed at tick %d",
                    name, cell.column, cell.row, tick);
    }
}

/* One that the win reaches is tried with the gates that are open by then, and any other with none.
 */
static void stand_at_checkpoints(Run *run, const char *name)
{
    World *world = run->world;
    const Level *level = run->level;
    bool *tried = memory_zeroed((size_t)level->columns * (size_t)level->rows, sizeof *tried);
    Snapshot snapshot = {0};
    while (run_replay_step(run)) {
        if (!world_happened(world, EVENT_CHECKPOINT))
            continue;
        world_save(world, &snapshot);
        world_step(world, BUTTON_RETRY);
        Cell cell = cell_of_feet(world->player.body.position);
        tried[cell.row * level->columns + cell.column] = true;
        stand_still(world, name);
        world_restore(world, &snapshot);
    }
    for (int i = 0; i < level->columns * level->rows; i++) {
        Cell cell = {i % level->columns, i / level->columns};
        if (!tried[i] && (level->tiles[i] == TILE_CHECKPOINT || cell_equal(cell, level->start))) {
            world_restore(world, world->beginning);
            world_put_player(world, cell_feet(cell));
            stand_still(world, name);
        }
    }
    snapshot_free(&snapshot);
    free(tried);
}

/* Every one is tried again as the prize has left the level. */
static void stand_at_checkpoints_with_the_prize(Run *run, const char *name)
{
    World *world = run->world;
    const Level *level = run->level;
    if (!level->goal)
        return;
    while (!signal_is_raised(world, level->goal))
        assert_true(run_replay_step(run));
    Snapshot taken = {0};
    world_save(world, &taken);
    for (int i = 0; i < level->columns * level->rows; i++) {
        if (level->tiles[i] != TILE_CHECKPOINT)
            continue;
        world_restore(world, &taken);
        world_put_player(world, cell_feet((Cell){i % level->columns, i / level->columns}));
        world_step(world, 0);
        world_step(world, BUTTON_RETRY);
        assert_true(signal_is_raised(world, level->goal));
        stand_still(world, name);
    }
    snapshot_free(&taken);
}

TEST(no_checkpoint_is_in_anyones_sight)
{
    stored_wins_try("tape", stand_at_checkpoints);
    stored_wins_try("tape", stand_at_checkpoints_with_the_prize);
}

/* For how many ticks on end each enemy has been on the screen, or has suspected the player. */
typedef struct {
    Camera camera, page;
    int warning[MOST_ENEMIES];
} Lookout;

static void look_out(Lookout *lookout, const World *world, const char *name)
{
    camera_track(&lookout->camera, world);
    camera_track(&lookout->page, world);
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        Cell cell = camera_cell(&enemy->body);
        bool on_screen = rect_contains(lookout->camera.window, cell.column, cell.row);
        bool on_page = rect_contains(lookout->page.window, cell.column, cell.row);
        assert_that(!enemy->senses.sees || world->status != STATUS_PLAYING ||
                        (on_screen && on_page),
                    "%s: %s %d sees the player from off the screen, at column %d, row %d", name,
                    enemy->kind->name, enemy->id, cell.column, cell.row);
        bool shows = on_screen || enemy->senses.suspicion > 0;
        lookout->warning[enemy->id] = shows ? lookout->warning[enemy->id] + 1 : 0;
    }
}

/* Whoever is at hand or, for a shot, sees the player. With neither, it was the terrain. */
static void expect_warning(const Lookout *lookout, const World *world, const char *name)
{
    const Enemy *killer = NULL;
    double least = INFINITY;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        double distance =
            vec_distance(body_centre(&(*enemy)->body), body_centre(&world->player.body));
        if (!(*enemy)->kind->is_thing && distance < least &&
            (distance < 6 || (*enemy)->senses.sees)) {
            killer = *enemy;
            least = distance;
        }
    }
    Cell feet = cell_of_feet(world->player.body.position);
    assert_that(!killer || lookout->warning[killer->id] >= TICKS_PER_SECOND,
                "%s: %s %d kills at column %d, row %d with %d ticks of warning", name,
                killer->kind->name, killer->id, feet.column, feet.row,
                lookout->warning[killer->id]);
}

/* Every two seconds of the win, the player loses the thread: stops, or just runs on. */
static void stray_from_the_win(Run *run, const char *name)
{
    World *world = run->world;
    Lookout on_course = {.page.mode = CAMERA_PAGE};
    Snapshot snapshot = {0};
    camera_snap(&on_course.camera, world, SCREEN_COLUMNS, SCENE_ROWS);
    camera_snap(&on_course.page, world, SCREEN_COLUMNS, SCENE_ROWS);
    while (run_replay_step(run)) {
        look_out(&on_course, world, name);
        if (world->tally.tick % (2 * TICKS_PER_SECOND))
            continue;
        world_save(world, &snapshot);
        for (int runs_on = 0; runs_on < 2; runs_on++) {
            Lookout lookout = on_course;
            Buttons buttons = BUTTON_CAREFUL | buttons_towards(runs_on * world->player.body.facing);
            for (int tick = 0; tick < 3 * TICKS_PER_SECOND && world->status == STATUS_PLAYING;
                 tick++) {
                world_step(world, buttons);
                look_out(&lookout, world, name);
            }
            if (world->status == STATUS_DEAD)
                expect_warning(&lookout, world, name);
            world_restore(world, &snapshot);
        }
    }
    snapshot_free(&snapshot);
}

TEST(no_enemy_sees_from_off_the_screen_or_kills_without_a_seconds_warning)
{
    stored_wins_try("tape", stray_from_the_win);
}

static void measure_windows(Run *run, const char *name)
{
    LIST_EACH (Enemy *const, enemy, run->world->enemies)
        assert_that((*enemy)->params.vision.range == 0 || (*enemy)->params.notice >= 0.5,
                    "%s: %s %d is sure too soon", name, (*enemy)->kind->name, (*enemy)->id);
    int tick = windows_find_narrow(run->world, &run->replay.tape);
    assert_that(tick < 0, "%s: the stretch from tick %d has to be timed too exactly", name, tick);
}

TEST(no_stealth_window_is_under_half_a_second)
{
    stored_wins_try("tape", measure_windows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(no_landing_of_a_stored_win_is_off_the_screen_at_take_off),
        scratch_test(no_jump_kills_both_three_ticks_early_and_three_late),
        scratch_test(no_sign_gives_way_before_it_can_be_read),
        scratch_test(no_checkpoint_is_in_anyones_sight),
        scratch_test(no_enemy_sees_from_off_the_screen_or_kills_without_a_seconds_warning),
        scratch_test(no_stealth_window_is_under_half_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
