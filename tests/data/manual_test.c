/* Holds gulch-level(5) to the tables and limits of the program, and runs its example. */
#include "data/campaign.h"
#include "data/legend.h"
#include "data/library.h"
#include "sim/paths.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

#define PAGE "man/gulch-level.5"

static void PRINTF_LIKE(1, 2) assert_has_line(const char *format, ...)
{
    Buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_puts(&line, "\n");
    buffer_vprintf(&line, format, arguments);
    va_end(arguments);
    char *page = source_read(PAGE);
    assert_that(strstr(page, line.data), "the manual lacks: %s", line.data + 1);
    free(page);
    buffer_free(&line);
}

TEST(each_physics_key_has_its_defaults_and_range)
{
    Physics normal = physics_preset(PRESET_DEFAULT), classic = physics_preset(PRESET_CLASSIC);
    for (const Field *field = PHYSICS_FIELDS; field->name; field++)
        if (field->type != FIELD_CHOICE)
            assert_has_line(".It Cm %s Ta %.5g Ta %.5g Ta %g to %g\n", field->name,
                            field_get(field, &normal), field_get(field, &classic), field->low,
                            field->high);
}

TEST(each_glyph_button_and_event_is_listed)
{
    for (const TileType *type = &TILE_TYPES[TILE_ROCK]; type < TILE_TYPES + TILE_COUNT; type++) {
        if (type->glyph == '"')
            assert_has_line(".It Li \\(dq\n");
        else if (type->traits & TRAIT_WRITTEN)
            assert_has_line(".It Li %s%c\n", type->glyph == '!' ? "\\&" : "", type->glyph);
    }
    for (const char *const *name = BUTTON_NAMES; *name; name++)
        assert_has_line(".It Cm %s\n", *name);
    for (int type = 0; type < EVENT_COUNT; type++)
        assert_has_line(".It Cm %s Ta ", EVENT_NAMES[type]);
}

TEST(each_limit_is_stated)
{
    static const struct {
        int most;
        const char *what;
    } LIMITS[] = {
        {TEXT_MAX_MEGABYTES, "megabytes"},
        {LEVEL_MAX_COLUMNS, "columns"},
        {LEVEL_MAX_ROWS, "rows"},
        {LEVEL_MAX_THINGS, "each of"},
        {LEGEND_MAX_SETTINGS, "settings"},
        {LEGEND_MAX_SIGN, "characters"},
        {NAME_MAX_LENGTH, "bytes"},
        {LIBRARY_MAX_SCRIPTS, "scripts"},
        {CAMPAIGN_MAX_LEVELS, "levels"},
        {TAPE_MAX_TICKS, "ticks"},
        {(int)SPEED_LIMIT, "units"},
        {WORLD_MAX_SPAWNED, "enemies"},
        {WORLD_MAX_SHOTS, "shots"},
        {WORLD_MAX_SIGNALS, "different signals"},
        {WORLD_MAX_MINTED_GEMS, "gems"},
        {WORLD_MAX_NOISES, "noises"},
        {WORLD_MAX_EVENTS, "events"},
        {PATHS_MAX_CELLS, "cells"},
        {STORY_MAX_BYTES, "bytes in a story"},
    };
    for (int i = 0; i < COUNT_OF(LIMITS); i++)
        assert_has_line(".It %d Ta %s", LIMITS[i].most, LIMITS[i].what);
}

/* The display that follows the comment, for the caller to free. */
static char *example(const char *comment)
{
    char *page = source_read(PAGE);
    assert_contains(page, comment);
    const char *start = strchr(strstr(strstr(page, comment), ".Bd"), '\n') + 1;
    char *text = string_format("%.*s", (int)(strstr(start, ".Ed") - start), start);
    free(page);
    return text;
}

TEST(the_example_tape_wins_the_example_level)
{
    char *level = example("\" example level"), *tape = example("\" example tape");
    World *world = scene_open(level);
    scene_play(world, tape);
    assert_int_equal(world->status, STATUS_WON);
    assert_int_equal(world->tally.deaths, 0);
    scene_close(world);
    free(level);
    free(tape);
}

TEST(the_example_campaign_has_a_story_and_a_bonus_level)
{
    char *source = example("\" example campaign");
    Campaign campaign;
    Error error;
    Text text;
    assert_true(text_decode(&text, "campaign", source, strlen(source), &error));
    assert_that(campaign_parse(&campaign, &text, &error), "%s", error.text);
    assert_contains(campaign.chapters.items[0].story.text.data, "dry, and the bank is not.\n\nYou");
    assert_int_equal(campaign.chapters.items[0].bonus, 2);
    campaign_free(&campaign);
    text_free(&text);
    free(source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_physics_key_has_its_defaults_and_range),
        cmocka_unit_test(each_glyph_button_and_event_is_listed),
        cmocka_unit_test(each_limit_is_stated),
        cmocka_unit_test(the_example_tape_wins_the_example_level),
        cmocka_unit_test(the_example_campaign_has_a_story_and_a_bonus_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
