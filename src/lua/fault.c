#include "base/utf8.h"
#include "lua/lexer.h"
#include "lua/raise.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CALLERS = 3, DEEPEST_LOOK = 20 };

/* Takes "label:line: " off the front of a message. */
static const char *strip_place(const Vm *vm, const char *message, Place *place)
{
    LIST_EACH (const Chunk, chunk, vm->chunks) {
        const char *shown = chunk->label + 1;
        size_t length = strlen(shown);
        if (strncmp(message, shown, length) != 0 || message[length] != ':')
            continue;
        char *end;
        long line = strtol(message + length + 1, &end, 10);
        if (line > 0 && line <= VM_MAX_STRING && end[0] == ':' && end[1] == ' ') {
            *place = (Place){chunk->text.path, (int)line, 0};
            return end + 2;
        }
    }
    return message;
}

static int object_to_message(lua_State *L)
{
    if (!lua_isstring(L, 1) && !(luaL_callmeta(L, 1, "__tostring") && lua_isstring(L, -1)))
        return lua_error(L);
    lua_tostring(L, -1);
    return 1;
}

/* Lua shows only the first byte of a character that a word processor or a web page put there. */
static bool explain_stray_character(const Vm *vm, Place place, Buffer *text)
{
    const Chunk *chunk = vm_chunk_of(vm, place.file);
    Lexer lexer = lexer_open(chunk ? chunk->text.data : "");
    for (Token token; (token = lexer_next(&lexer)).type != TOKEN_END;) {
        const char *end = token.start;
        uint32_t character = token.type == TOKEN_SYMBOL ? utf8_next(&end) : 0;
        if (character < 0x80 || token.line != place.line)
            continue;
        if (character >= 0x2018 && character <= 0x201f)
            buffer_puts(text, "these are curly quotes (use straight ones: \")");
        else
            buffer_printf(
                text, "'%.*s', U+%04X, cannot stand outside a string (retype it in plain ASCII)",
                (int)(end - token.start), token.start, (unsigned)character);
        return true;
    }
    return false;
}

const char *fault_advice(const char *message)
{
    static const char *const ADVICE[][2] = {
        {"unfinished string", " (close the quotes, and write a backslash twice)"},
        {"invalid escape", " (close the quotes, and write a backslash twice)"},
        {"near '!'", " (Lua writes != as ~=, and ! as not)"},
        {"unexpected symbol near '&'", " (Lua writes && as and)"},
        {"unexpected symbol near '|'", " (Lua writes || as or)"},
        {"unexpected symbol near '//'", " (a comment starts with --)"},
        {"syntax error near '+'", " (Lua has no += or ++; write n = n + 1)"},
        {"syntax error near '-'", " (Lua has no -=; write n = n - 1)"},
        {"'then' expected near '='", " (to compare, write ==)"},
        {"')' expected near '='", " (to compare, write ==)"},
    };
    for (int i = 0; i < COUNT_OF(ADVICE); i++)
        if (strstr(message, ADVICE[i][0]))
            return ADVICE[i][1];
    return "";
}

static void explain(lua_State *thread, const char *message, Place place, Buffer *text)
{
    if (strstr(message, "near '<\\") && explain_stray_character(vm_of(thread), place, text))
        return;
    if (strcmp(message, "not enough memory") == 0)
        message = lua_getstack(thread, VM_DEEP_STACK, &(lua_Debug){0})
                      ? VM_RECURSES
                      : "the script uses too much memory (see LIMITS in gulch-enemy(5))";
    buffer_printf(text, "%.600s", message);
    buffer_puts(text, fault_advice(message));
}

/* Adds the first few lines that led to the place. */
static void add_callers(lua_State *thread, Place place, Buffer *text)
{
    lua_Debug frame;
    for (int level = 0, shown = 0;
         level < DEEPEST_LOOK && shown < MOST_CALLERS && lua_getstack(thread, level, &frame);
         level++) {
        lua_getinfo(thread, "Sl", &frame);
        Place caller = vm_place_in(vm_of(thread), frame.source, frame.currentline);
        bool is_definition = !shown && strcmp(frame.what, "main") == 0 &&
                             caller.file == place.file && caller.line < place.line;
        if (!caller.file || is_definition ||
            (caller.file == place.file && caller.line == place.line))
            continue;
        buffer_printf(text, "%s %s:%d", shown++ ? "," : "; called from", caller.file, caller.line);
        place = caller;
    }
}

void fault_describe(Vm *vm, lua_State *thread, Error *error)
{
    Place place = vm_place(thread);
    const char *type = luaL_typename(thread, -1);
    Buffer text = {0};
    lua_pushcfunction(vm->main, object_to_message);
    lua_xmove(thread, vm->main, 1);
    if (lua_pcall(vm->main, 1, 1, 0) == LUA_OK) {
        const char *message = strip_place(vm, lua_tostring(vm->main, -1), &place);
        explain(thread, message, place, &text);
    } else {
        buffer_printf(&text, "the script raised a %s as its error (pass error a string)", type);
    }
    lua_pop(vm->main, 1);
    add_callers(thread, place, &text);
    error_set(error, place, "%s", buffer_text(&text));
    buffer_free(&text);
}
