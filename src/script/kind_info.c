#include "script/kind_info.h"

#include "lua/keys.h"
#include "script/sources.h"

#include <string.h>

static void add_var(lua_State *L, KindInfo *info)
{
    Buffer value = {0};
    FieldType type = FIELD_OTHER;
    if (lua_type(L, -1) == LUA_TNUMBER) {
        type = FIELD_NUMBER;
        buffer_number(&value, lua_tonumber(L, -1));
    } else if (lua_type(L, -1) == LUA_TBOOLEAN) {
        type = FIELD_FLAG;
        buffer_puts(&value, lua_toboolean(L, -1) ? "true" : "false");
    } else if (lua_type(L, -1) == LUA_TSTRING) {
        buffer_puts(&value, lua_tostring(L, -1));
    }
    if (value.data)
        LIST_PUSH(info->vars, (VarInfo){memory_string(key_as_name(L)), value.data, type});
}

static int read_vars(lua_State *L)
{
    KindInfo *info = lua_touserdata(L, 1);
    if (lua_rawgeti(L, LUA_REGISTRYINDEX, species_of(L)->vars) != LUA_TTABLE)
        return 0;
    int vars = lua_gettop(L);
    TABLE_EACH (L, vars)
        if (lua_type(L, -2) == LUA_TSTRING)
            add_var(L, info);
    return 0;
}

/* Given the `(` of a call such as signal(me.vars.opens). */
static void note_signal(KindInfo *info, const Node *call)
{
    const Node *name = call->last - 1;
    bool is_var = false;
    LIST_EACH (VarInfo, var, info->vars)
        if (node_is(name - 1, ".") && strcmp(node_word(name).text, var->name) == 0)
            is_var = var->is_signal = true;
    info->raises_others |= !is_var;
}

static void find_signals(KindInfo *info, Species *species)
{
    Sources sources = sources_gather(species, NULL);
    LIST_EACH (const Source, source, sources.files) {
        OUTLINE_EACH(node, &source->outline)
        {
            if (node_is_global(node, "signal") && node_opens_call(node + 1))
                note_signal(info, node + 1);
        }
    }
    sources_free(&sources);
}

bool kind_info_read(KindInfo *info, Scripts *scripts, const char *name)
{
    Species *species = species_find_enemy(scripts, name, (Place){0}, &(Error){0});
    if (!species)
        return false;
    const Overrides none = {0};
    *info = (KindInfo){species_params(species, &none), species->kind.is_thing};
    if (!species->broken)
        vm_inspect(&species->vm, read_vars, info);
    if (!species->broken && species->kind.raises_signals)
        find_signals(info, species);
    return true;
}

void kind_info_free(KindInfo *info)
{
    LIST_EACH (VarInfo, var, info->vars) {
        free(var->name);
        free(var->value);
    }
    LIST_FREE(info->vars);
}
