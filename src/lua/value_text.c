#include "lua/value_text.h"

#include "base/utf8.h"
#include "lua/keys.h"
#include "lua/shared.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 8, REPLACEMENT_CHARACTER = 0xfffd };

static void write_characters(Datum string, Buffer *out)
{
    for (const char *at = string.string.bytes, *end = at + string.string.length; at < end;) {
        uint32_t character = utf8_next(&at);
        if (character == '"' || character == '\\')
            buffer_printf(out, "\\%c", (char)character);
        else if (utf8_is_printable(character))
            utf8_add(out, character);
        else
            buffer_printf(out, "\\u%04x",
                          character == UTF8_INVALID ? REPLACEMENT_CHARACTER : (unsigned)character);
    }
}

static void write_handle(Handle handle, Buffer *out)
{
    write_characters((Datum){DATUM_STRING, .string = {handle.kind, strlen(handle.kind)}}, out);
    if (handle.id > 0)
        buffer_printf(out, " %d", handle.id);
}

/* Without the quotes that a string, or a key in JSON, has round it. */
static void write_bare(Datum datum, Notation notation, Buffer *out)
{
    if (datum.type == DATUM_INTEGER)
        buffer_printf(out, LUA_INTEGER_FMT, datum.integer);
    else if (datum.type == DATUM_FLOAT && isfinite(datum.number) && notation == NOTATION_JSON)
        buffer_number(out, datum.number);
    else if (datum.type == DATUM_FLOAT && !isnan(datum.number) && notation == NOTATION_LUA)
        buffer_printf(out, "%.5g", datum.number);
    else if (datum.type == DATUM_BOOLEAN)
        buffer_puts(out, datum.integer ? "true" : "false");
    else if (datum.type == DATUM_STRING)
        write_characters(datum, out);
    else if (datum.type == DATUM_HANDLE)
        write_handle(datum.handle, out);
    else
        buffer_puts(out, notation == NOTATION_JSON ? "null"
                         : datum.type == DATUM_NIL ? "nil"
                                                   : "...");
}

static void write_scalar(Datum datum, Notation notation, bool quoted, Buffer *out)
{
    buffer_puts(out, quoted ? "\"" : "");
    write_bare(datum, notation, out);
    buffer_puts(out, quoted ? "\"" : "");
}

static bool is_list(lua_State *L, int table)
{
    lua_Integer count = 0;
    bool counts = true;
    TABLE_EACH (L, table)
        counts &= lua_isinteger(L, -2) && lua_tointeger(L, -2) == ++count;
    return counts && count > 0;
}

static void write_value(lua_State *L, int index, Notation notation, int depth, Buffer *out)
{
    bool json = notation == NOTATION_JSON;
    Datum datum = datum_at(L, index);
    vm_charge(L, VM_CALL_COST + (datum.type == DATUM_STRING ? (double)datum.string.length : 0));
    if (!lua_istable(L, index) || depth == DEEPEST) {
        write_scalar(datum, notation,
                     datum.type == DATUM_STRING || (json && datum.type == DATUM_HANDLE), out);
        return;
    }
    shared_flatten(L, index);
    bool list = is_list(L, index);
    const char *separator = "";
    buffer_puts(out, json && list ? "[" : "{");
    TABLE_EACH (L, index) {
        buffer_puts(out, separator);
        separator = json ? "," : ", ";
        if (!list) {
            write_scalar(datum_at(L, -2), notation, json, out);
            buffer_puts(out, json ? ":" : "=");
        }
        write_value(L, lua_gettop(L), notation, depth + 1, out);
    }
    buffer_puts(out, json && list ? "]" : "}");
}

void value_write(lua_State *L, int index, Notation notation, Buffer *out)
{
    lua_pushvalue(L, index);
    write_value(L, lua_gettop(L), notation, 0, out);
    lua_pop(L, 1);
}
