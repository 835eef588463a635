/* What the scripts of one world have in common. Only script/ looks inside. */
#ifndef GULCH_SCRIPT_COMMON_H
#define GULCH_SCRIPT_COMMON_H

#include "script/mail.h"
#include "script/scripts.h"

struct Scripts {
    World *world;
    const ScriptHooks *hooks;
    const VmHost *host;
    void (*open_api)(lua_State *L); /* gives a new VM the game's functions */
    LIST(struct Species *) species;
    Mail mail;
    LIST(const Sprite *) sprites; /* each is kept once, however often it is assigned */
    LIST(const char *) signal_names;
    int spawns; /* in this tick */
    bool
        thorough; /* for `check`: a script reports each wrong entry of a definition, and loads on */
};

#endif
