#include "cli/commands.h"

#include "base/file.h"
#include "base/names.h"

#include <string.h>
#include <unistd.h>

/* In these, NAME stands for the name. */
static const char ENEMY_SCRIPT[] =
    "-- NAME walks to and fro, and runs at the player on sight.\n"
    "-- Try it with: gulch play NAME.level --debug\n"
    "-- Every save reloads it. `man gulch-enemy` lists all that it can do.\n"
    "\n"
    "enemy {\n"
    "  sprite = { \" o>\", \"/V\\\\\" }, -- rows, facing right\n"
    "  color = \"magenta\",\n"
    "  body = \"walker\",             -- or \"flyer\", \"fixed\", \"ghost\"\n"
    "  speed = 5,                   -- columns a second; the player runs at 15\n"
    "  vision = { range = 20, angle = 70 },\n"
    "}\n"
    "\n"
    "-- It starts in the first state. Rules are tried in order, every tick.\n"
    "state \"patrol\" {\n"
    "  when(sees_player, \"alert\"),\n"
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
    "# A place to try NAME.lua. `man gulch-level` has the format.\n"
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
    "# Try it with: gulch play NAME.level\n"
    "# Every save reloads it, and `gulch solve NAME.level` proves that it can be won.\n"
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

typedef struct {
    const char *extension, *template;
} Starter;

static void fill_in(const char *template, const char *name, Buffer *out)
{
    while (*template) {
        if (strncmp(template, "NAME", 4) == 0) {
            buffer_puts(out, name);
            template += 4;
        } else if (strncmp(template, "QUOTED", 6) == 0) {
            buffer_printf(out, strchr(name, ' ') ? "\"%s\"" : "%s", name);
            template += 6;
        } else {
            buffer_add(out, template ++, 1);
        }
    }
}

/* Writes all of the files or none. */
static bool write_starters(const Starter *starters, int count, const char *name, Error *error)
{
    if (count == 0)
        return true;
    char *path = string_format("%s%s", name, starters->extension);
    Buffer text = {0};
    fill_in(starters->template, name, &text);
    bool created = path_exists(path)
                       ? FAIL(error, (Place){.file = path},
                              "this file exists, and was left as it is (choose another name)")
                       : file_create(path, &text, error);
    bool written = created && write_starters(starters + 1, count - 1, name, error);
    if (written)
        printf("wrote %s\n", path);
    else if (created)
        unlink(path);
    buffer_free(&text);
    free(path);
    return written;
}

static bool check_name(const char *what, const char *name, Error *error)
{
    static const char *const BUILT_IN[] = {"platform", "sign", "gate", NULL};
    if (strcmp(what, "enemy") != 0 && strcmp(what, "level") != 0)
        return FAIL(error, (Place){0}, "cannot make a new '%.40s' (use enemy or level)", what);
    if (!name_is_plain(name) || strpbrk(name, "\"="))
        return FAIL(error, (Place){0},
                    "the name cannot be '%.70s' (use up to %d bytes, with no folder, quote or =)",
                    name, NAME_MAX_LENGTH);
    if (strcmp(what, "enemy") == 0 && name_index(BUILT_IN, name) >= 0)
        return FAIL(error, (Place){0}, "a %s is built into levels (choose another name)", name);
    return true;
}

int cmd_new(const Options *options)
{
    static const Starter FOR_ENEMY[] = {{".level", ENEMY_LEVEL}, {".lua", ENEMY_SCRIPT}},
                         FOR_LEVEL[] = {{".level", LEVEL}};
    const char *what = options->operands.items[0];
    char *name = memory_string(options->operands.items[1]);
    if (name_ends_with(name, ".lua") || name_ends_with(name, ".level"))
        *strrchr(name, '.') = '\0';
    bool is_enemy = strcmp(what, "enemy") == 0;
    Error error;
    int status = EXIT_OK;
    if (!check_name(what, name, &error))
        status = complain_of_usage(&error);
    else if (!write_starters(is_enemy ? FOR_ENEMY : FOR_LEVEL,
                             is_enemy ? COUNT_OF(FOR_ENEMY) : COUNT_OF(FOR_LEVEL), name, &error))
        status = complain(&error);
    else
        printf(strchr(name, ' ') ? "next: gulch play \"%s.level\" --debug\n"
                                 : "next: gulch play %s.level --debug\n",
               name);
    free(name);
    return status;
}
