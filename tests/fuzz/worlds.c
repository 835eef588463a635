/* The targets for levels and scripts, which also play a little of what they are given. */
#include "fuzz/targets.h"

#include "base/file.h"
#include "base/random.h"
#include "run/headless.h"
#include "run/run.h"

#include <math.h>
#include <string.h>

enum { STRETCHES = 6, STRETCH_TICKS = 15 };

/* As far as it takes to split it into values: its strings end, and its brackets balance. */
static void require_json(const char *text)
{
    int depth = 0;
    bool quoted = false;
    for (; *text; text++) {
        if (quoted && *text == '\\')
            REQUIRE(*++text && strchr("\"\\u", *text));
        else if (*text == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (strchr("[{", *text) != NULL) - (strchr("]}", *text) != NULL);
        REQUIRE(depth > 0 || !text[1]);
    }
    REQUIRE(!quoted && depth == 0);
}

static void check_trace(const World *world)
{
    char *line;
    size_t length;
    FILE *out = open_memstream(&line, &length);
    trace_print(world, out);
    fclose(out);
    line[length - 1] = '\0';
    fuzz_printable(line);
    require_json(line);
    free(line);
}

/* All the ways in which traces, tapes and the overlay see into scripts. None may change a result.
 */
static void look_inside(Run *run, const char *expression)
{
    Error error;
    Buffer text = {0};
    check_trace(run->world);
    if (!scripts_expect(run->scripts, expression, (Place){"fuzz.tape", 1}, &error))
        fuzz_printable(error.text);
    scripts_describe_shared(run->scripts, &text);
    LIST_EACH (Enemy *const, enemy, run->world->enemies)
        scripts_describe_vars(*enemy, &text);
    for (int i = 0; scripts_describe_message(run->scripts, i, &text); i++)
        buffer_puts(&text, " ");
    fuzz_printable(buffer_text(&text));
    buffer_free(&text);
    LIST_EACH (const Drawing, drawing, run->world->drawings)
        fuzz_printable(drawing->text);
}

/* With an expression, it looks inside after every stretch. */
static uint64_t play(Run *run, uint64_t seed, const char *expression)
{
    World *world = run->world;
    Random random = random_stream(seed, 0);
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
        Buttons buttons = (Buttons)random_between(&random, 0, BUTTON_RETRY - 1);
        buttons |= stretch % 2 ? BUTTON_THROW : BUTTON_USE;
        buttons |= (Buttons)random_between(&random, 0, 7) * BUTTON_SNEAK; /* and near, and far */
        buttons |= random_between(&random, 0, 7) ? 0 : BUTTON_RETRY;
        for (int tick = 0; tick < STRETCH_TICKS; tick++) {
            world_step(world, buttons);
            Vec feet = world->player.body.position;
            REQUIRE(isfinite(feet.x) && isfinite(feet.y));
        }
        if (expression)
            look_inside(run, expression);
    }
    return world_hash(world);
}

static void play_twice(Run *run, uint64_t seed, const char *expression)
{
    Snapshot start = {0};
    world_save(run->world, &start);
    uint64_t hash = play(run, seed, NULL);
    world_restore(run->world, &start);
    REQUIRE(play(run, seed, expression) == hash);
    snapshot_free(&start);
}

/* Takes over the replay. */
static bool start_and_play(Replay *replay, uint64_t seed, bool lint, const char *expression)
{
    Error error;
    Run *run = run_start(replay, NULL, &error);
    if (!run)
        return fuzz_refused(&error);
    if (lint)
        scripts_lint(run->scripts);
    play_twice(run, seed, expression);
    LIST_EACH (const Error, fault, run->faults)
        fuzz_printable(fault->text);
    for (int i = 0; i < run->log_count; i++)
        fuzz_printable(run->log[i]);
    bool faultless = !run->faults.count;
    run_close(run);
    return faultless;
}

bool fuzz_level(const uint8_t *bytes, size_t size)
{
    Replay replay = {0};
    if (!fuzz_decode(&replay.level, bytes, size))
        return false;
    const char *root = getenv("GULCH_SOURCE");
    char *scripts = path_join(root ? root : ".", "scripts");
    library_add_folder(&replay.library, scripts);
    free(scripts);
    return start_and_play(&replay, size, false, NULL);
}

#define SCRIPT_MAP                                                                                 \
    "[legend]\nm = mod\nD = gate close=x\n[map]\n"                                                 \
    "#     ---          #\n"                                                                       \
    "#                  #\n"                                                                       \
    "# m !@ $ D\" m  1   #\n"                                                                      \
    "#########%#####  ###\n"

#define NEXT_PART "\n--next\n"

/* Takes a part off the front of the text. */
static Text take_part(const char **rest)
{
    Text part;
    const char *end = strstr(*rest, NEXT_PART);
    size_t length = end ? (size_t)(end - *rest) : strlen(*rest);
    REQUIRE(fuzz_decode(&part, *rest, length));
    *rest += length + (end ? strlen(NEXT_PART) : 0);
    return part;
}

/* The parts are an enemy, a module, the level's script and an expectation. */
static bool play_parts(const char *parts, uint64_t seed)
{
    static const char LEVEL[] = "dark = true\nscript = stage\n" SCRIPT_MAP;
    Replay replay = {0};
    library_add_script(&replay.library, "mod", take_part(&parts));
    library_add_script(&replay.library, "lib", take_part(&parts));
    library_add_script(&replay.library, "stage", take_part(&parts));
    REQUIRE(fuzz_decode(&replay.level, LEVEL, strlen(LEVEL)));
    return start_and_play(&replay, seed, true, parts);
}

/* A text in one part is an enemy, under the rules of any format. */
bool fuzz_script(const uint8_t *bytes, size_t size)
{
    Text script;
    if (!fuzz_decode(&script, bytes, size))
        return false;
    if (strstr(script.data, NEXT_PART)) {
        bool accepted = play_parts(script.data, size);
        text_free(&script);
        return accepted;
    }
    Replay replay = {.format = (int)(size % FORMAT_NEWEST) + 1};
    library_add_script(&replay.library, "mod", script);
    REQUIRE(fuzz_decode(&replay.level, SCRIPT_MAP, strlen(SCRIPT_MAP)));
    return start_and_play(&replay, size, true, NULL);
}
