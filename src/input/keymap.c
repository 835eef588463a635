#include "input/keymap.h"

#include "base/memory.h"
#include "base/names.h"
#include "base/reader.h"

#include <string.h>

#define HELD(id, ...) [ACTION_##id] = {__VA_ARGS__, BUTTON_##id, 0},
#define TAPPED(id, ...) [ACTION_##id] = {__VA_ARGS__, 0, BUTTON_##id},
#define OTHER(id, ...) [ACTION_##id] = {__VA_ARGS__, 0, 0},
const ActionInfo ACTIONS[ACTION_COUNT] = {ACTION_LIST(HELD, TAPPED, OTHER)};

Action action_named(const char *name)
{
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        if (name_equal(ACTIONS[action].name, name))
            return action;
    return ACTION_NONE;
}

static bool holds(const Key *keys, Key key)
{
    for (; *keys; keys++)
        if (*keys == key)
            return true;
    return false;
}

static bool read_key(const char *name, Key *key, Place place, Error *error)
{
    *key = key_named(name);
    if (!*key) {
        Guess guess = guess_among(name, KEY_WORDS);
        return FAIL(error, place, "unknown key '%s' (%s)", name,
                    guess.best[0] ? guess_advice(&guess, "")
                                  : "write one character, or a name like space, left or ctrl-r");
    }
    if (*key == KEYCODE_INTERRUPT || *key == KEYCODE_SUSPEND || *key == KEYCODE_REDRAW)
        return FAIL(error, place, "'%s' cannot be rebound (choose another key)", name);
    return true;
}

/* `keys` starts zeroed. */
static bool read_keys(char *names, Key *keys, Place place, Error *error)
{
    int count = 0;
    for (const char *name; (name = reader_word(&names));) {
        Key key;
        if (!read_key(name, &key, place, error))
            return false;
        if (holds(keys, key))
            continue;
        if (count == KEYS_PER_ACTION)
            return FAIL(error, place, "too many keys (an action takes up to %d)", KEYS_PER_ACTION);
        keys[count++] = key;
    }
    return count > 0 || FAIL(error, place, "no key is given (list some, as in: space up w)");
}

static void take_away(Key *keys, const Key *taken)
{
    int kept = 0;
    for (int i = 0; keys[i]; i++)
        if (!holds(taken, keys[i]))
            keys[kept++] = keys[i];
    while (kept < KEYS_PER_ACTION)
        keys[kept++] = KEYCODE_NONE;
}

static bool refuse_action(const char *name, Place place, Error *error)
{
    Guess guess = guess_start(name);
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        guess_offer(&guess, ACTIONS[action].name);
    return FAIL(error, place, "unknown action '%s' (%s)", name,
                guess_advice(&guess, "gulch(6) lists them"));
}

bool keymap_bind(Keymap *keymap, const char *action_name, const char *key_names, Place place,
                 Error *error)
{
    Action action = action_named(action_name);
    if (!action)
        return refuse_action(action_name, place, error);
    Key keys[KEYS_PER_ACTION + 1] = {0};
    char *names = memory_string(key_names);
    bool valid = read_keys(names, keys, place, error);
    free(names);
    if (!valid)
        return false;
    for (Action other = ACTION_FIRST; other < ACTION_COUNT; other++)
        take_away(keymap->keys[other], keys);
    memcpy(keymap->keys[action], keys, sizeof keys);
    return true;
}

Keymap keymap_default(void)
{
    Keymap keymap = {0};
    Error error;
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        keymap_bind(&keymap, ACTIONS[action].name, ACTIONS[action].default_keys, (Place){0},
                    &error);
    return keymap;
}

static Action action_of(const Keymap *keymap, Key key)
{
    for (Action action = ACTION_FIRST; action < ACTION_COUNT; action++)
        if (holds(keymap->keys[action], key))
            return action;
    return ACTION_NONE;
}

Action keymap_action(const Keymap *keymap, Keystroke stroke)
{
    Action action = action_of(keymap, stroke.key);
    Key modifiers = stroke.key & (KEYCODE_CTRL | KEYCODE_ALT);
    bool is_ascii = (stroke.key & ~modifiers) <= 0x7f;
    return action || is_ascii ? action : action_of(keymap, stroke.physical | modifiers);
}

KeyName keymap_key_name(const Keymap *keymap, Action action)
{
    return key_name(keymap->keys[action][0]);
}

void keymap_describe(const Keymap *keymap, Action action, Buffer *text)
{
    const Key *keys = keymap->keys[action];
    for (int i = 0; i == 0 || keys[i]; i++)
        buffer_printf(text, "%s%s", i ? " " : "", key_name(keys[i]).text);
}
