#include "script/scripts.h"

#include "script/handle.h"
#include "script/machine.h"
#include "script/param_values.h"
#include "script/parcel.h"
#include "script/vars.h"

static void freeze(Enemy *enemy)
{
    enemy->failed = true;
    enemy->sees = false;
    enemy->body.velocity = (Vec){0, 0};
    machine_release(enemy->mind);
}

static void take_turn(Scripts *scripts, Enemy *enemy, lua_CFunction job, void *argument)
{
    Vm *vm = &enemy->mind->species->vm;
    Error error;
    if (vm->halted) {
        freeze(enemy);
    } else if (!vm_call(vm, enemy, job, argument, &error)) {
        freeze(enemy);
        scripts->hooks->faults.report(scripts->hooks->faults.context, &error);
    }
}

static void begin_tick(void *self)
{
    Scripts *scripts = self;
    MessageList delivered = scripts->arriving;
    LIST_EACH (Message, message, delivered)
        parcel_free(scripts->world->arena, &message->data);
    scripts->arriving = scripts->sent;
    scripts->sent = delivered;
    scripts->sent.count = 0;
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
    enemy->mind->species->vm.population--;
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

Scripts *scripts_attach(World *world, const ScriptHooks *hooks)
{
    Scripts *scripts = arena_alloc(world->arena, sizeof *scripts);
    scripts->world = world;
    scripts->hooks = hooks;
    world->director =
        (Director){.self = scripts, .begin_tick = begin_tick, .think = think, .notify = notify};
    return scripts;
}

bool scripts_load(Scripts *scripts, const char *name, Place place, Error *error)
{
    return species_find(scripts, name, place, error) != NULL;
}

/* What a letter of the legend comes to. */
typedef struct {
    Species *species;
    Overrides overrides;
} Casting;

static int try_vars(lua_State *L)
{
    vars_push(L, lua_touserdata(L, 1));
    return 0;
}

static bool cast(Scripts *scripts, const Role *role, Casting *casting, Error *error)
{
    Species *species = casting->species = species_find(scripts, role->name, role->place, error);
    if (!species)
        return false;
    LIST_EACH (const Setting, setting, role->settings) {
        const Field *field = field_find(PARAM_FIELDS, setting->key);
        if (field && !param_parse(scripts, field, setting, &casting->overrides, error))
            return false;
    }
    return species->broken || vm_call(&species->vm, NULL, try_vars, (void *)role, error);
}

bool scripts_populate(Scripts *scripts, Error *error)
{
    const Level *level = scripts->world->level;
    Casting castings[LEVEL_LETTERS] = {0};
    LIST_EACH (const Placement, placement, level->enemies) {
        const Role *role = placement->role;
        Casting *casting = &castings[role - level->roles];
        if (!casting->species && !cast(scripts, role, casting, error))
            return false;
        Enemy *enemy =
            species_spawn(casting->species, &casting->overrides, cell_feet(placement->cell));
        if (!enemy)
            return FAIL(error, level_place(level, placement->cell),
                        "there is no room here for a %s (clear the cells around and above it)",
                        role->name);
        enemy->mind->role = role;
    }
    return true;
}
