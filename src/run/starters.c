#include "run/starters.h"

#include "data/legend.h"

#include <string.h>

#define PLAIN_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+."

const char ENEMY_SCRIPT[] =
    "-- ENEMY walks to and fro, and runs at the player once it has had a good look.\n"
    "-- Try it with: gulch play SHELL --debug\n"
    "-- Every save reloads it. `man gulch-enemy` lists all that it can do.\n"
    "\n"
    "enemy {\n"
    "  sprite = { \" o>\", \"/V\\\\\" }, -- rows, facing right\n"
    "  color = \"magenta\",\n"
    "  body = \"walker\",             -- or \"flyer\", \"fixed\", \"ghost\"\n"
    "  speed = 5,                   -- columns a second; the player runs at 15\n"
    "  vision = { range = 20, angle = 70 },\n"
    "  notice = 0.5,                -- seconds of seeing the player, until it is sure\n"
    "}\n"
    "\n"
    "-- It starts in the first state. Rules are tried in order, every tick.\n"
    "state \"patrol\" {\n"
    "  when(spots_player, \"alert\"),\n"
    "  tick = function(me) me:patrol { pause = 0.5 } end,\n"
    "}\n"
    "\n"
    "-- `run` tells a story over time, and returns the next state.\n"
    "state \"alert\" {\n"
    "  run = function(me)\n"
    "    me:say(\"!\")\n"
    "    wait(0.5)\n"
    "    return \"chase\"\n"
    "  end,\n"
    "}\n"
    "\n"
    "state \"chase\" {\n"
    "  when(lost_for(1.5), \"patrol\"),\n"
    "  speed = 11, -- only while in this state\n"
    "  tick = function(me) me:seek(me.last_seen) end,\n"
    "}\n";

static const char ENEMY_LEVEL[] =
    "# A place to try ENEMY.lua. `man gulch-level` has the format.\n"
    "name = NAME\n"
    "\n"
    "[legend]\n"
    "e = QUOTED\n"
    "\n"
    "[map]\n"
    "\n"
    "                                     $\n"
    "\n"
    "                                 ---------\n"
    "\n"
    "  @    \"\"\"\"                                                   >\n"
    "#################                    e                 ##########\n"
    "#################################################################\n";

static const char LEVEL[] =
    "# Try it with: gulch play SHELL\n"
    "# Every save reloads it, and `gulch solve SHELL` proves that it can be won.\n"
    "# `man gulch-level` has the format. A jump clears 12 columns or 4 rows.\n"
    "name = NAME\n"
    "theme = canyon\n"
    "\n"
    "[legend]\n"
    "g = guard facing=left\n"
    "p = platform width=6 dx=12 speed=6 pause=0.5\n"
    "s = sign text=\"Press {jump} to jump\"\n"
    "\n"
    "# In the map:  # rock   - ledge   = ice   % crumbling   ^ spikes   \" grass\n"
    "#              @ start   > exit   ! checkpoint   $ gem   * spring\n"
    "[map]\n"
    "\n"
    "                $                                          $\n"
    "\n"
    "                                                       ---------\n"
    "\n"
    "  @  s                  !                       \"\"\"\"                g        >\n"
    "#############      #########p                 ####################################\n"
    "#############^^^^^^#########^^^^^^^^^^^^^^^^^^####################################\n"
    "##################################################################################\n";

static const char CAMPAIGN[] =
    "# A pack. To see it on the title screen, copy or link this folder into\n"
    "# ~/.local/share/gulch/packs/. PACKS in `man gulch-level` has the rest.\n"
    "# Progress goes by the id, so choose one that no other pack has, and keep it.\n"
    "id = NAME\n"
    "name = NAME\n"
    "author =\n"
    "version = 1\n"
    "\n"
    "[Chapter One]\n"
    "# story = Lines like this one are told on the way into the chapter.\n" PACK_LEVEL "\n"
    "# bonus = a-level-that-gems-open\n"
    "# gems = 3\n";

static const char TAPE[] =
    "# `gulch test .` runs this on " PACK_LEVEL ".level. A line is so many ticks and their\n"
    "# buttons, or something in Lua that must be true by then.\n"
    "expect #enemies(\"ENEMY\") == 1\n"
    "expect enemies(\"ENEMY\")[1].state == \"patrol\"\n"
    "\n"
    "# Walk into the pit, and wait for it to come back and look.\n"
    "70 right\n"
    "370\n"
    "expect enemies(\"ENEMY\")[1].state == \"alert\"\n"
    "30\n"
    "expect enemies(\"ENEMY\")[1].state == \"chase\"\n";

const Starter ENEMY_STARTERS[] = {{"NAME.level", ENEMY_LEVEL}, {"NAME.lua", ENEMY_SCRIPT}, {0}};
const Starter LEVEL_STARTERS[] = {{"NAME.level", LEVEL}, {0}};

/* It is no pack until it has a campaign, so that comes last. */
const Starter PACK_STARTERS[] = {
    {"NAME", NULL},
    {"NAME/tapes", NULL},
    {"NAME/tapes/" PACK_LEVEL ".tape", TAPE},
    {"NAME/scripts", NULL},
    {"NAME/scripts/" PACK_ENEMY ".lua", ENEMY_SCRIPT},
    {"NAME/" PACK_LEVEL ".level", ENEMY_LEVEL},
    {"NAME/campaign", CAMPAIGN},
    {0},
};

static bool needs_quotes(const char *word)
{
    return word[strspn(word, PLAIN_CHARACTERS)] != '\0';
}

void starter_add_for_shell(Buffer *out, const char *path)
{
    const char *quote = needs_quotes(path) ? "'" : "";
    buffer_printf(out, "%s%s", quote, *path == '-' ? "./" : "");
    for (; *path; path++)
        buffer_printf(out, *path == '\'' ? "'\\%c'" : "%c", *path);
    buffer_puts(out, quote);
}

static bool take_word(const char **text, const char *word)
{
    bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

Buffer starter_fill_in(const char *text, const StarterNames *names)
{
    Buffer out = {0};
    while (*text) {
        if (take_word(&text, "NAME"))
            buffer_puts(&out, names->name);
        else if (take_word(&text, "ENEMY"))
            buffer_puts(&out, names->enemy);
        else if (take_word(&text, "QUOTED"))
            buffer_printf(&out, needs_quotes(names->enemy) ? "\"%s\"" : "%s", names->enemy);
        else if (take_word(&text, "SHELL"))
            starter_add_for_shell(&out, names->level);
        else
            buffer_add(&out, text++, 1);
    }
    return out;
}

bool starter_check_name(const char *name, bool of_enemy, Error *error)
{
    if (!name_is_plain(name) || strpbrk(name, "\"="))
        return FAIL(error, (Place){0},
                    "the name cannot be '%.70s' (use up to %d bytes, with no folder, quote or =)",
                    name, NAME_MAX_LENGTH);
    return !of_enemy || !legend_built_in_fields(name) ||
           FAIL(error, (Place){0}, "a %s is built into levels (choose another name)", name);
}
