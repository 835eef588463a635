/* Which keys do what. A key has at most one action. */
#ifndef GULCH_INPUT_KEYMAP_H
#define GULCH_INPUT_KEYMAP_H

#include "base/error.h"
#include "input/action.h"
#include "input/key.h"

enum { KEYS_PER_ACTION = 8 };

/* A plain value. Each action's keys end at the first KEYCODE_NONE. */
typedef struct {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION + 1];
} Keymap;

Keymap keymap_default(void);

/* Gives an action exactly the keys in `key_names`, as in "space up w k", and takes them from any
 * other action. On failure the keymap is as it was. */
bool keymap_bind(Keymap *keymap, const char *action_name, const char *key_names, Place place,
                 Error *error);

/* A key outside ASCII that has no action takes that of the US key in its position, so that the
 * default keys work on a layout without Latin letters. */
Action keymap_action(const Keymap *keymap, Keystroke stroke);

/* The action's first key, or "(none)". */
KeyName keymap_key_name(const Keymap *keymap, Action action);

/* Adds all of the action's keys, in the form that keymap_bind reads. */
void keymap_describe(const Keymap *keymap, Action action, Buffer *text);

#endif
