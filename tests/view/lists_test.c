/* What must hold of every row of TILE_LIST and THEME_LIST. */
#include "data/legend.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

TEST(tiles_keep_their_numbers_and_glyphs)
{
    static const char GLYPHS[] = " #-=%^\"*$!>#% ";
    for (int tile = 0; GLYPHS[tile]; tile++)
        assert_int_equal(TILE_TYPES[tile].glyph, GLYPHS[tile]);
    assert_string_equal(tile_glyphs().text, "#-=%^\"*$!>");
}

TEST(a_written_glyph_means_nothing_else)
{
    for (Tile tile = TILE_AIR; tile < TILE_COUNT; tile++) {
        char glyph = TILE_TYPES[tile].glyph;
        if (TILE_TYPES[tile].traits & TRAIT_WRITTEN) {
            assert_int_equal(tile_for_glyph((uint32_t)glyph), tile);
            assert_true(legend_index((uint32_t)glyph) < 0 && !strchr("@[0123456789", glyph));
        }
    }
}

TEST(each_theme_can_be_named_and_is_in_the_manual)
{
#define NAME(id, name) name,
    static const char *const NAMES[] = {THEME_LIST(NAME)};
    char *manual = source_read("man/gulch-level.5");
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        char *text = string_format("theme = %s\n[map]\n@\n", NAMES[theme]);
        char *entry = string_format("\n.Cm %s", NAMES[theme]);
        Level *level = scene_level(text);
        assert_int_equal(level->theme, theme);
        assert_contains(manual, entry);
        level_free(level);
        free(entry);
        free(text);
    }
    free(manual);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_keep_their_numbers_and_glyphs),
        cmocka_unit_test(a_written_glyph_means_nothing_else),
        cmocka_unit_test(each_theme_can_be_named_and_is_in_the_manual),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
