#include "script/inspect.h"

#include "lua/raise.h"
#include "lua/shared.h"
#include "lua/value_text.h"
#include "script/mind.h"

typedef struct {
    int reference;
    ValueCopy copy;
} CopyJob;

static int copy_vars(lua_State *L)
{
    CopyJob *job = lua_touserdata(L, 1);
    lua_rawgeti(L, LUA_REGISTRYINDEX, job->reference);
    job->copy = value_copy_data(L, 2);
    return 0;
}

void inspect_push_vars(lua_State *L, const Enemy *enemy)
{
    CopyJob job = {.reference = enemy->mind->vars};
    if (!job.reference) {
        lua_newtable(L);
        return;
    }
    if (!vm_inspect(&enemy->mind->species->vm, copy_vars, &job))
        VM_RAISE(
            L,
            "the vars of %s are too large or too deep to read here (put what is to be tested in shared)",
            enemy->kind->name);
    value_copy_push(L, job.copy);
    value_copy_free(vm_of(L)->arena, &job.copy);
}

/* Of a reference, or else a message's data, or else `shared`. */
typedef struct {
    int reference;
    const Message *message;
    Notation notation;
    Buffer *out;
} WriteJob;

static int write_value(lua_State *L)
{
    const WriteJob *job = lua_touserdata(L, 1);
    if (job->reference)
        lua_rawgeti(L, LUA_REGISTRYINDEX, job->reference);
    else if (job->message)
        value_copy_push(L, job->message->data);
    else
        shared_push_root(L);
    value_write(L, -1, job->notation, job->out);
    return 0;
}

static void write_in(Vm *vm, WriteJob job)
{
    size_t start = job.out->length;
    if (vm_inspect(vm, write_value, &job))
        return;
    job.out->length = start;
    buffer_puts(job.out, job.notation == NOTATION_JSON ? "null" : "(too large to show)");
}

static void write_vars(const Enemy *enemy, Notation notation, Buffer *out)
{
    if (enemy->mind->vars)
        write_in(&enemy->mind->species->vm, (WriteJob){enemy->mind->vars, NULL, notation, out});
    else
        buffer_puts(out, "{}");
}

void scripts_vars_as_json(const Enemy *enemy, Buffer *out)
{
    write_vars(enemy, NOTATION_JSON, out);
}

void scripts_describe_vars(const Enemy *enemy, Buffer *out)
{
    write_vars(enemy, NOTATION_LUA, out);
}

void scripts_describe_shared(const Scripts *scripts, Buffer *out)
{
    if (scripts->shared.viewers.count)
        write_in(scripts->shared.viewers.items[0], (WriteJob){0, NULL, NOTATION_LUA, out});
    else
        buffer_puts(out, "{}");
}

bool scripts_describe_message(const Scripts *scripts, int index, Buffer *out)
{
    if (index >= scripts->mail.sent.count)
        return false;
    const Message *message = &scripts->mail.sent.items[index];
    buffer_puts(out, message->sender.kind);
    if (message->sender.id > 0)
        buffer_printf(out, " %d", message->sender.id);
    buffer_printf(out, ": %s ", message->name);
    LIST_EACH (Species *const, species, scripts->species)
        if ((*species)->kind.name == message->sender.kind)
            write_in(&(*species)->vm, (WriteJob){0, message, NOTATION_LUA, out});
    return true;
}

const Enemy *scripts_level_script(const Scripts *scripts)
{
    return scripts->level_script;
}
