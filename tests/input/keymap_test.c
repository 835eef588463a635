/* Key names, the default keys, and rebinding. */
#include "support/check.h"

#include "base/memory.h"
#include "input/keymap.h"
#include "input/parser.h"

static const Place PLACE = {"config", 3, 0};

static Action action_of(const Keymap *keymap, Key key)
{
    return keymap_action(keymap, (Keystroke){key, key, MOTION_PRESS});
}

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
    assert_int_equal(action_of(&keymap, 'k'), ACTION_JUMP);
    assert_int_equal(action_of(&keymap, 'y'), ACTION_NONE);
    assert_int_equal(action_of(&keymap, KEYCODE_NONE), ACTION_NONE);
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
    assert_string_equal(key_name(key_named("Alt-Backspace")).text, "alt-backspace");
    const char *const wrong[] = {"",      "alt-",   "alt-ctrl-c", "ctrl-up", "ab",
                                 "ctrl-", "ctrl-1", "ctrl-m",     "\033",    "\377"};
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
    assert_int_equal(action_of(&keymap, ' '), ACTION_NONE);
    assert_string_equal(keymap_key_name(&keymap, ACTION_JUMP).text, "z");
}

static Action action_sent(const Keymap *keymap, const char *bytes)
{
    Input input;
    size_t used;
    assert_int_equal(input_parse(bytes, strlen(bytes), &input, &used), PARSE_MATCHED);
    return keymap_action(keymap, input.stroke);
}

TEST(a_key_goes_by_its_own_code_and_then_by_its_position)
{
    Keymap keymap = keymap_default();
    Error error;
    assert_true(keymap_bind(&keymap, "jump", "ö ф", PLACE, &error));
    assert_int_equal(action_sent(&keymap, "\033[246::59u"), ACTION_JUMP);
    assert_int_equal(action_sent(&keymap, "\033[1092::97u"), ACTION_JUMP);
    assert_int_equal(action_sent(&keymap, "\033[1074::100u"), ACTION_RIGHT);
    assert_int_equal(action_sent(&keymap, "\033[1074:1042:100;2u"), ACTION_RIGHT);
    assert_int_equal(action_sent(&keymap, "\033[121::119u"), ACTION_NONE);
    assert_int_equal(action_sent(&keymap, "\033[44:60;2u"), ACTION_NONE);
}

TEST(a_key_with_alt_does_nothing_until_it_is_bound)
{
    static const char *const SENT[] = {"\033q", "\033[113;3u", "\033[1081::113;3u"};
    Keymap keymap = keymap_default(), bound = keymap;
    Error error;
    assert_true(keymap_bind(&bound, "retry", "alt-q", PLACE, &error));
    for (int i = 0; i < COUNT_OF(SENT); i++) {
        assert_int_equal(action_sent(&keymap, SENT[i]), ACTION_NONE);
        assert_int_equal(action_sent(&bound, SENT[i]), ACTION_RETRY);
    }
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
        cmocka_unit_test(a_key_goes_by_its_own_code_and_then_by_its_position),
        cmocka_unit_test(a_key_with_alt_does_nothing_until_it_is_bound),
        cmocka_unit_test(a_wrong_binding_says_how_to_mend_it_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
