/* What the scripts of one world have in common. Only script/ looks inside. */
#ifndef GULCH_SCRIPT_COMMON_H
#define GULCH_SCRIPT_COMMON_H

#include "lua/store.h"
#include "script/mail.h"
#include "script/scripts.h"

typedef LIST(const char *) NameList;

/* What it takes to bring a dead enemy back. */
typedef struct {
    int id; /* 0 in an empty slot */
    struct Species *species;
    const LegendEntry *entry;
    Vec home;
} Grave;

struct Scripts {
    World *world;
    const ScriptHooks *hooks;
    const VmHost *host;
    void (*open_api)(lua_State *L); /* gives a new VM the game's functions */
    LIST(struct Species *) species;
    Enemy *level_script;            /* it has a mind and no body, and is on no roster; or NULL */
    struct Species *expect_species; /* tries expectations; made at the first */
    LIST(Grave) graves;             /* see grave_of */
    Store shared;
    Mail mail;
    LIST(const Sprite *) sprites; /* each is kept once, however often it is assigned */
    NameList signal_names, prompts;
    int spawns; /* in this tick */
    bool
        thorough; /* for `check`: a script reports each wrong entry of a definition, and loads on */
};

#endif
