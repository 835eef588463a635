#include "script/scripts.h"

#include "base/utf8.h"
#include "script/actors.h"
#include "script/api.h"
#include "script/casting.h"
#include "script/facts.h"
#include "script/machine.h"

static void freeze(Enemy *enemy)
{
    enemy->failed = true;
    enemy->senses.sees = false;
    enemy->body.velocity = (Vec){0, 0};
    machine_release(enemy->mind);
}

/* What is wrong with a message is as likely to be its sender's fault. */
static void report_failure(const Scripts *scripts, const Enemy *enemy, const Error *error)
{
    const Reporter *faults = &scripts->hooks->faults;
    const Message *message = enemy->mind->reading;
    if (message)
        report_at(faults, (Place){0}, "%s; the message '%s' was sent by %s at %s:%d", error->text,
                  message->name, message->sender.kind, message->sent_at.file,
                  message->sent_at.line);
    else
        faults->report(faults->context, error);
}

static void take_turn(Scripts *scripts, Enemy *enemy, lua_CFunction job, void *argument)
{
    Species *species = enemy->mind->species;
    Error error;
    if (species->vm.halted) {
        freeze(enemy);
    } else if (!species_call(species, enemy, job, argument, &error)) {
        freeze(enemy);
        report_failure(scripts, enemy, &error);
    }
}

static void begin_tick(void *self)
{
    Scripts *scripts = self;
    mail_deliver(&scripts->mail, scripts->world->arena);
    scripts->spawns = 0;
}

static void think(void *self, Enemy *enemy)
{
    take_turn(self, enemy, machine_think, NULL);
}

static void bury(Scripts *scripts, Enemy *enemy)
{
    LIST_EACH (Species *, species, scripts->species)
        handle_forget(&(*species)->vm, enemy->id);
    machine_release(enemy->mind);
    enemy->mind->species->vm.users--;
    arena_free(scripts->world->arena, enemy->mind, sizeof *enemy->mind);
    enemy->mind = NULL;
}

static void notify(void *self, Enemy *enemy, Notice notice, double amount)
{
    static const Callback HANDLERS[] = {
        [NOTICE_HURT] = ON_HURT, [NOTICE_TOUCH] = ON_TOUCH, [NOTICE_DEATH] = ON_DEATH};
    News news = {HANDLERS[notice], amount};
    if (!enemy->failed && machine_handles(enemy->mind, news.handler))
        take_turn(self, enemy, machine_notify, &news);
    if (notice == NOTICE_DEATH)
        bury(self, enemy);
}

static void print(Vm *vm, const char *line)
{
    const Species *species = (Species *)vm;
    const ScriptHooks *hooks = species->scripts->hooks;
    Enemy *enemy = species->acting;
    if (enemy)
        utf8_copy_printable(enemy->notes.printed, sizeof enemy->notes.printed, line);
    hooks->print(hooks->context, enemy, line);
}

static bool exists(const Vm *vm, int id)
{
    return id == PLAYER_ID || actor_find((const Species *)vm, id);
}

static void open_api(lua_State *L)
{
    facts_open(L);
    api_open(L);
}

Scripts *scripts_attach(World *world, const ScriptHooks *hooks)
{
    static const VmHost HOST = {print, exists, api_offer_later_globals};
    Scripts *scripts = arena_alloc(world->arena, sizeof *scripts);
    *scripts = (Scripts){world, hooks, &HOST, open_api};
    world->director =
        (Director){.self = scripts, .begin_tick = begin_tick, .think = think, .notify = notify};
    return scripts;
}

bool scripts_load(Scripts *scripts, const char *name, Place place, Error *error)
{
    return species_find(scripts, name, place, error) != NULL;
}

bool scripts_populate(Scripts *scripts, Error *error)
{
    return casting_populate(scripts, error);
}
