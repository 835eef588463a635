#include "lua/raise.h"

#include "lua/lexer.h"

#include <stdlib.h>
#include <string.h>

const Chunk *vm_chunk_of(const Vm *vm, const char *file)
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
    const Chunk *chunk = vm_chunk_of(vm_of(L), place.file);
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
    const Chunk *chunk = vm_chunk_of(vm_of(L), place.file);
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
