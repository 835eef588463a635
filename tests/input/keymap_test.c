/* Key names, the default keys, and rebinding. */
#include "support/check.h"

#include "base/memory.h"
#include "input/keymap.h"

static const Place PLACE = {"config", 3, 0};

static void check_keys(const Keymap *keymap, Action action, const char *expected)
{
    Buffer text = {0};
    keymap_describe(keymap, action, &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void check_refusal(const char *action, const char *keys, const char *message)
{
    Keymap keymap = keymap_default(), before = keymap;
    Error error;
    assert_false(keymap_bind(&keymap, action, keys, PLACE, &error));
    assert_contains(error.text, "config:3: ");
    assert_contains(error.text, message);
    assert_memory_equal(&keymap, &before, sizeof keymap);
}

TEST(every_default_is_bound_as_the_table_says)
{
    Keymap keymap = keymap_default();
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++) {
        check_keys(&keymap, action, ACTIONS[action].default_keys);
        assert_int_equal(action_named(ACTIONS[action].name), action);
    }
    assert_int_equal(keymap_action(&keymap, 'k'), ACTION_JUMP);
    assert_int_equal(keymap_action(&keymap, 'z'), ACTION_NONE);
    assert_int_equal(keymap_action(&keymap, KEYCODE_NONE), ACTION_NONE);
}

TEST(names_read_back_as_their_keys)
{
    for (const char *const *word = KEY_WORDS; *word; word++) {
        assert_int_not_equal(key_named(*word), KEYCODE_NONE);
        assert_int_equal(key_named(key_name(key_named(*word)).text), key_named(*word));
    }
    assert_string_equal(key_name(key_named("Ctrl-R")).text, "ctrl-r");
    assert_string_equal(key_name(key_named("Ж")).text, "ж");
    assert_string_equal(key_name(key_named("Escape")).text, "esc");
    const char *const wrong[] = {"", "ab", "ctrl-", "ctrl-1", "ctrl-m", "\033", "\377"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(key_named(wrong[i]), KEYCODE_NONE);
}

TEST(a_rebound_key_leaves_its_old_action)
{
    Keymap keymap = keymap_default();
    Error error;
    assert_true(keymap_bind(&keymap, "Jump", " Z  left z x", PLACE, &error));
    check_keys(&keymap, ACTION_JUMP, "z left x");
    check_keys(&keymap, ACTION_LEFT, "a h");
    check_keys(&keymap, ACTION_HOP, "(none)");
    assert_int_equal(keymap_action(&keymap, ' '), ACTION_NONE);
    assert_string_equal(keymap_key_name(&keymap, ACTION_JUMP).text, "z");
}

TEST(a_wrong_binding_says_how_to_mend_it_and_changes_nothing)
{
    check_refusal("jmup", "z", "did you mean 'jump'?");
    check_refusal("jump", "z spcae", "did you mean 'space'?");
    check_refusal("jump", "joystick", "write one character");
    check_refusal("jump", " ", "no key is given");
    check_refusal("jump", "ctrl-c", "cannot be rebound");
    check_refusal("jump", "1 2 3 4 5 6 7 8 9", "up to 8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_is_bound_as_the_table_says),
        cmocka_unit_test(names_read_back_as_their_keys),
        cmocka_unit_test(a_rebound_key_leaves_its_old_action),
        cmocka_unit_test(a_wrong_binding_says_how_to_mend_it_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
