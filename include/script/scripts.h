/* Gives a world its enemies, and runs them. This is all that other layers see of Lua.
 *
 * No script can take the game down: one that does not load, or fails later, is reported through
 * `faults`, its enemy freezes, and the rest plays on. */
#ifndef GULCH_SCRIPT_SCRIPTS_H
#define GULCH_SCRIPT_SCRIPTS_H

#include "sim/world.h"

/* Must outlive the world. A fault is reported each time it happens, also after a restore. */
typedef struct {
    /* Finds a script's text, as library_find does, and gives the same text every time. */
    bool (*load)(void *context, const char *name, int skip, Place place, Text *text, Error *error);
    /* The line is printable. `enemy` is NULL while a script loads. */
    void (*print)(void *context, const Enemy *enemy, const char *line);
    void *context;
    Reporter faults;
} ScriptHooks;

/* Lives in the world's arena, and goes with it. */
typedef struct Scripts Scripts;

Scripts *scripts_attach(World *world, const ScriptHooks *hooks);

/* Loads the scripts of the legend and adds the level's enemies. Fails if the level is at fault. */
bool scripts_populate(Scripts *scripts, Error *error);

/* Loads one script, if it is not loaded yet. Fails if there is none of that name. */
bool scripts_load(Scripts *scripts, const char *name, Place place, Error *error);

/* For `check`, before anything is loaded. Definitions and the legend then report each of their
 * faults and go on. */
void scripts_be_thorough(Scripts *scripts);

/* Reads the source of the loaded scripts for mistakes in code that has not run. */
void scripts_lint(Scripts *scripts);

/* Loads and lints a module that no script has asked for. */
void scripts_lint_module(Scripts *scripts, const char *name, Place place);

/* Warnings: of settings that may not do what was meant, of kinds of enemy that scripts ask about
 * and that do not exist, and of signals that something waits for and nothing names. */
void scripts_warn_of_legend(Scripts *scripts, const Reporter *warnings);
void scripts_warn_of_kinds(Scripts *scripts, const Reporter *warnings);
void scripts_warn_of_signals(Scripts *scripts, const Reporter *warnings);

/* Whether the source returns a value, and defines neither an enemy nor a level's script. */
bool scripts_is_module(const char *source);

/* Adds the machine of the script that was loaded first, in Graphviz's DOT. Lua tells functions
 * apart only by their lines, so every script must have been loaded from the text that
 * scripts_spread makes of it. */
void scripts_graph(Scripts *scripts, Buffer *out);
void scripts_spread(const char *source, Buffer *out);

/* Whether a Lua expression is true of the world as it is. It can change nothing. If it is false or
 * wrong, the error says so at `place`. */
bool scripts_expect(Scripts *scripts, const char *expression, Place place, Error *error);

/* Fails if the expression could not be tried on any world. */
bool scripts_check_expect(Scripts *scripts, const char *expression, Place place, Error *error);

/* Each of these adds one line of printable text, and changes no result. Use them between ticks. */
void scripts_vars_as_json(const Enemy *enemy, Buffer *out);
void scripts_describe_vars(const Enemy *enemy, Buffer *out);
void scripts_describe_shared(const Scripts *scripts, Buffer *out);

/* Adds a line for one of the messages that were sent in the last tick. False past the last. */
bool scripts_describe_message(const Scripts *scripts, int index, Buffer *out);

/* Only its state, its vars and its notes mean anything. NULL if the level has no script. */
const Enemy *scripts_level_script(const Scripts *scripts);

#endif
