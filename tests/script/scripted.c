#include "scripted.h"

#include "sim/roster.h"

#include <string.h>

static char *output;
static size_t output_size;

Run *scripted_level_in(int format, const char *level)
{
    char path[] = "test.level";
    scratch_write(path, level);
    Error error;
    Replay start;
    assert_that(run_prepare(&start, &(RunOptions){0}, &(LevelFile){.path = path}, &error), "%s",
                error.text);
    start.format = format;
    Run *run = run_start(&start, open_memstream(&output, &output_size), &error);
    assert_that(run, "%s", error.text);
    return run;
}

Run *scripted_level(const char *level)
{
    return scripted_level_in(FORMAT_NEWEST, level);
}

Run *scripted_script(const char *script)
{
    scratch_write("e.lua", script);
    return scripted_level("[legend]\ne = e\n" FLAT_MAP);
}

void scripted_wait(Run *run, int ticks)
{
    scene_hold(run->world, 0, ticks);
}

Enemy *scripted_enemy(const Run *run, int id)
{
    Enemy *enemy = roster_find(run->world, id);
    assert_that(enemy, "enemy %d is gone", id);
    return enemy;
}

int scripted_until(Run *run, int id, const char *state, Buttons buttons, int most)
{
    for (; strcmp(scripted_enemy(run, id)->state, state) != 0; most--) {
        assert_that(most > 0, "enemy %d is in '%s', not '%s'. %s", id,
                    scripted_enemy(run, id)->state, state, scripted_output(run));
        world_step(run->world, buttons);
    }
    return run->world->tally.tick;
}

const char *scripted_output(const Run *run)
{
    fflush(run->echo);
    return output;
}

void scripted_close(Run *run)
{
    fclose(run->echo);
    free(output);
    run_close(run);
}

void scripted_expect(const char *statements, const char *expected)
{
    char *script = string_format("enemy {} state 'a' { tick = function(me) %s end }", statements);
    Run *run = scripted_script(script);
    scripted_wait(run, 1);
    assert_that(strcmp(scripted_output(run), expected) == 0, "%s\ngave: %swanted: %s", statements,
                scripted_output(run), expected);
    scripted_close(run);
    free(script);
}
