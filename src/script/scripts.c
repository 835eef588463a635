#include "script/scripts.h"

#include "base/utf8.h"
#include "script/actors.h"
#include "script/api.h"
#include "script/facts.h"
#include "script/machine.h"
#include "script/spawn_legend.h"
#include "sim/roster.h"

static void freeze(Enemy *enemy)
{
    enemy->failed = true;
    enemy->senses.sees = false;
    enemy->body.velocity = (Vec){0, 0};
    mind_declare_handlers(enemy);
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
    scripts->world->terrain.own_deck = enemy->deck;
    if (species->vm.halted) {
        freeze(enemy);
    } else if (!species_call(species, enemy, job, argument, &error)) {
        freeze(enemy);
        report_failure(scripts, enemy, &error);
    }
    scripts->world->terrain.own_deck = NULL;
}

static void mail_deliver(Mail *mail, Arena *arena)
{
    MessageList delivered = mail->arriving;
    LIST_EACH (Message, message, delivered)
        value_copy_free(arena, &message->data);
    mail->arriving = mail->sent;
    mail->sent = delivered;
    mail->sent.count = 0;
}

static void begin_tick(void *self)
{
    Scripts *scripts = self;
    mail_deliver(&scripts->mail, scripts->world->arena);
    scripts->spawns = 0;
    if (scripts->level_script && !scripts->level_script->failed)
        take_turn(scripts, scripts->level_script, machine_think, NULL);
}

static void think(void *self, Enemy *enemy)
{
    if (!machine_is_idle(enemy) || enemy->mind->species->vm.halted)
        take_turn(self, enemy, machine_think, NULL);
}

static void bury(Scripts *scripts, Enemy *enemy)
{
    int forgotten = spawn_remember(scripts, enemy);
    if (scripts->world->level->rules->handles_die_with_enemies)
        forgotten = enemy->id;
    for (int i = 0; forgotten && i < scripts->species.count; i++)
        handle_forget(&scripts->species.items[i]->vm, forgotten);
    machine_release(enemy->mind);
    enemy->mind->species->vm.users--;
    arena_free(scripts->world->arena, enemy->mind, sizeof *enemy->mind);
    enemy->mind = NULL;
}

static void notify(void *self, Enemy *enemy, Notice notice)
{
    if (notice.type == NOTICE_GONE)
        bury(self, enemy);
    else if (!enemy->failed && mind_callback(enemy->mind, machine_handler_for(notice.type)))
        take_turn(self, enemy, machine_notify, &notice);
}

static uint64_t add_to_hash(const void *self, uint64_t hash)
{
    const Scripts *scripts = self;
    const Enemy *level = scripts->level_script;
    hash = hash_word(hash, scripts->shared.hash);
    return level ? hash_word(hash_word(hash_string(hash, level->state), level->failed),
                             level->random.state)
                 : hash;
}

/* It is made as a ghost, since what is held needs no room. */
static Enemy *spawn(void *self, const char *kind, Vec feet)
{
    const Overrides anywhere = {{.body = BODY_GHOST}, PARAM_BIT(body) | PARAM_BIT(appears)};
    Species *species = species_find_enemy(self, kind, (Place){0}, &(Error){0});
    Enemy *enemy = species ? species_spawn(species, &anywhere, feet) : NULL;
    if (enemy)
        enemy->params.body = enemy->mind->own.body = species->common.params.values.body;
    return enemy;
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

/* One that may yet appear or be revived keeps its handles. */
static bool exists(const Vm *vm, int id)
{
    const Species *species = (const Species *)vm;
    return id == PLAYER_ID || actor_find(species, id) ||
           roster_is_absent(species->scripts->world, id) ||
           (!vm->rules->handles_die_with_enemies && spawn_is_remembered(species->scripts, id));
}

static void open_api(lua_State *L)
{
    facts_open(L);
    api_open(L);
}

Scripts *scripts_attach(World *world, const ScriptHooks *hooks)
{
    static const VmHost HOST = {print, exists};
    Scripts *scripts = arena_alloc(world->arena, sizeof *scripts);
    *scripts = (Scripts){world, hooks, &HOST, open_api};
    store_init(&scripts->shared, world->arena);
    world->director = (Director){.self = scripts,
                                 .begin_tick = begin_tick,
                                 .think = think,
                                 .notify = notify,
                                 .hash = add_to_hash,
                                 .spawn = spawn};
    return scripts;
}

bool scripts_load(Scripts *scripts, const char *name, Place place, Error *error)
{
    return species_find(scripts, name, place, error) != NULL;
}

static bool start_level_script(Scripts *scripts, const LegendEntry *entry, Error *error)
{
    World *world = scripts->world;
    Species *species = species_find(scripts, entry->name, entry->place, error);
    if (!species)
        return false;
    if (!species->is_level_script && !species->broken)
        return FAIL(error, entry->place,
                    "%s.lua defines an enemy (start a level's script with level { ... })",
                    entry->name);
    Enemy *script = scripts->level_script = arena_alloc(world->arena, sizeof *script);
    script->id = LEVEL_SCRIPT_ID;
    script->kind = &species->kind;
    script->home = cell_feet(world->level->start);
    script->random = random_stream(world->seed, (uint64_t)LEVEL_SCRIPT_ID);
    species_animate(species, script);
    return true;
}

bool scripts_populate(Scripts *scripts, Error *error)
{
    const LegendEntry *script = &scripts->world->level->script;
    return spawn_legend(scripts, error) &&
           (!script->name || start_level_script(scripts, script, error));
}
