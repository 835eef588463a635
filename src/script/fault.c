#include "script/fault.h"

#include "script/lexer.h"

#include <string.h>

static const Chunk *chunk_of_file(const Vm *vm, const char *file)
{
    LIST_EACH (const Chunk, chunk, vm->chunks)
        if (chunk->text.path == file)
            return chunk;
    return NULL;
}

Place vm_place_in(const Vm *vm, const char *source, int line)
{
    LIST_EACH (const Chunk, chunk, vm->chunks)
        if (strcmp(source, chunk->label) == 0)
            return (Place){chunk->text.path, line, 0};
    return (Place){0};
}

Place vm_place(lua_State *L)
{
    const Vm *vm = vm_of(L);
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        Place place = vm_place_in(vm, frame.source, frame.currentline);
        if (place.file)
            return place;
    }
    return (Place){vm->chunks.count ? vm->chunks.items[0].text.path : NULL, 1, 0};
}

Place vm_place_of_key(lua_State *L, const char *key)
{
    Place place = vm_place(L);
    const Chunk *chunk = chunk_of_file(vm_of(L), place.file);
    if (!chunk)
        return place;
    Lexer lexer = lexer_open(chunk->text.data);
    for (Token last = {0}, token; (token = lexer_next(&lexer)).type != TOKEN_END; last = token)
        if (last.line >= place.line && token_is(last, key) && token_is(token, "="))
            return (Place){place.file, last.line, 0};
    return place;
}

void vm_raise_at(lua_State *L, Place place, const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const Chunk *chunk = chunk_of_file(vm_of(L), place.file);
    lua_pushfstring(L, "%s:%d: %s", chunk ? chunk->label + 1 : "?", place.line, message);
    lua_error(L);
    abort(); /* lua_error does not return, but is not declared so */
}

void vm_fail(lua_State *L, const Error *error)
{
    Vm *vm = vm_of(L);
    *vm->fault = *error;
    VM_RAISE(L, "failed");
}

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

void fault_describe(Vm *vm, lua_State *thread, Error *error)
{
    Place place = vm_place(thread);
    const char *type = luaL_typename(thread, -1);
    lua_pushcfunction(vm->main, object_to_message);
    lua_xmove(thread, vm->main, 1);
    if (lua_pcall(vm->main, 1, 1, 0) != LUA_OK) {
        error_set(error, place, "the script raised a %s as its error (pass error a string)", type);
    } else {
        const char *message = strip_place(vm, lua_tostring(vm->main, -1), &place);
        if (strcmp(message, "not enough memory") == 0)
            message = "the script uses too much memory (see LIMITS in gulch-enemy(5))";
        bool in_string = strstr(message, "unfinished string") || strstr(message, "invalid escape");
        error_set(error, place, "%.600s%s", message,
                  in_string ? " (close the quotes, and write a backslash twice)" : "");
    }
    lua_pop(vm->main, 1);
}
