/* What a tick costs with many enemies, and how long failing ones can hold it up. */
#include "bench/sim.h"

#define WARM_UP_TICKS 60
#define ROUNDS 30
#define ROUND_TICKS 10
#define STALL_SAMPLES 7

static Run *open_corridors(const char *legend, int enemies, const char *mod)
{
    char *level = corridors(legend, enemies);
    Run *run = open_level(level, mod);
    free(level);
    return run;
}

/* The mean over a stretch in which the player runs to the right and cannot die. */
static double time_ticks(Run *run, int ticks)
{
    int enemies = run->world->enemies.count;
    Stopwatch watch = stopwatch_start();
    for (int tick = 0; tick < ticks; tick++)
        world_step(run->world, BUTTON_RIGHT | BUTTON_ASSIST);
    require(!run->faults.count && run->world->enemies.count == enemies, "an enemy dropped out");
    return stopwatch_lap(&watch) / ticks;
}

/* The two sizes take turns, so that a change in the machine's speed falls on both. */
void time_tenfold(const char *legend, const char *mod, double *small, double *large)
{
    Run *few = open_corridors(legend, 1000, mod), *many = open_corridors(legend, 10000, mod);
    time_ticks(few, WARM_UP_TICKS);
    time_ticks(many, WARM_UP_TICKS);
    *small = *large = 0;
    for (int round = 0; round < ROUNDS; round++) {
        *small += time_ticks(few, ROUND_TICKS) / ROUNDS;
        *large += time_ticks(many, ROUND_TICKS) / ROUNDS;
    }
    run_close(few);
    run_close(many);
}

/* Ledges hide nothing, so every guard traces a whole line of sight in every tick. */
static double time_hall(void)
{
    enum { FLOORS = 40, EACH = 25 };
    Buffer text = {0};
    buffer_puts(&text,
                "format = 2\n[legend]\ne = guard vision.range=200 vision.angle=360\n[map]\n");
    for (int floor = 0; floor < FLOORS; floor++) {
        buffer_puts(&text, floor == FLOORS / 2 ? "#\n#@" : "#\n# ");
        for (int i = 0; i < EACH; i++)
            buffer_puts(&text, "  e ");
        buffer_puts(&text, "\n#-");
        for (int i = 0; i < EACH; i++)
            buffer_puts(&text, "----");
        buffer_puts(&text, "\n");
    }
    Run *run = open_level(text.data, NULL);
    time_ticks(run, WARM_UP_TICKS);
    double each = 0;
    for (int round = 0; round < ROUNDS; round++)
        each += time_ticks(run, ROUND_TICKS) / ROUNDS;
    LIST_EACH (Enemy *, enemy, run->world->enemies)
        require((*enemy)->senses.sees, "a guard in the hall cannot see the player");
    run_close(run);
    buffer_free(&text);
    return each;
}

void bench_crowds(void)
{
    double small, large;
    time_tenfold("guard", NULL, &small, &large);
    report(small, "ms", 2.6, "a tick of 1,000 guards in corridors");
    report(time_hall(), "ms", 4.7, "a tick of 1,000 guards that all see the player");
    note(large, "ms", "a tick of 10,000 guards");
    report(large / small, "times", TENFOLD_TARGET, "ten times the guards");
    time_tenfold("moth", NULL, &small, &large);
    report(small, "ms", 5.6, "a tick of a flock of 1,000");
    note(large, "ms", "a tick of a flock of 10,000");
    report(large / small, "times", TENFOLD_TARGET, "ten times the flock");
}

/* Each is the body of a `tick`. */
static const struct {
    const char *name, *code;
} FAILURES[] = {
    {"plain error", "error('no')"},
    {"endless loop", "while true do end"},
    {"loop around pcall", "while true do pcall(function() while true do end end) end"},
    {"endless recursion", "local function f() return 1 + f() end f()"},
    {"growing table", "local t = me.vars while true do t[#t + 1] = {} end"},
    {"doubling string", "local s = 'x' while true do s = s .. s end"},
    {"huge rep", "local s = ('x'):rep(1e15)"},
    {"backtracking", "local s = ('a'):rep(60):find(('a*'):rep(30) .. 'b')"},
    {"loop of sorts",
     "local t = {} for i = 1, 999 do t[i] = -i end while true do table.sort(t) end"},
    {"loop of comparisons", "local a = ('x'):rep(1e5) local b = a .. 'y' while a < b do end"},
    {"loop of sight", "while true do line_of_sight(me, { x = me.x + 700, y = me.y - 1 }) end"},
    {"loop of nearby", "while true do me:nearby(1000) end"},
    {"loop of navigate", "while true do me:navigate { x = math.random(800), y = me.y } end"},
};

static bool all_failed(const World *world)
{
    LIST_EACH (Enemy *const, enemy, world->enemies)
        if (!(*enemy)->failed)
            return false;
    return true;
}

/* All the time that passes until every one of the enemies is frozen. */
static double time_stall(const char *code, int enemies)
{
    char *mod = string_format("enemy { sprite = { 'o' } }\n"
                              "state 'only' { tick = function(me) %s end }\n",
                              code);
    Run *run = open_corridors("mod", enemies, mod);
    require(!run->faults.count, "a script failed before its first tick");
    Stopwatch watch = stopwatch_start();
    while (!all_failed(run->world)) {
        require(run->world->tally.tick < TICKS_PER_SECOND, "a failing script was never stopped");
        world_step(run->world, BUTTON_ASSIST);
    }
    double stall = stopwatch_lap(&watch);
    run_close(run);
    free(mod);
    return stall;
}

static double median_stall(const char *code, int enemies)
{
    double stalls[STALL_SAMPLES];
    for (int i = 0; i < STALL_SAMPLES; i++)
        stalls[i] = time_stall(code, enemies);
    return percentile(stalls, STALL_SAMPLES, 0.5);
}

void bench_stalls(void)
{
    static const struct {
        int enemies;
        double most_milliseconds;
    } CROWDS[] = {{1, 35}, {1000, 120}, {10000, 160}};
    for (int size = 0; size < COUNT_OF(CROWDS); size++) {
        double worst = 0;
        const char *name = "";
        for (int i = 0; i < COUNT_OF(FAILURES); i++) {
            double stall = median_stall(FAILURES[i].code, CROWDS[size].enemies);
            name = stall > worst ? FAILURES[i].name : name;
            worst = stall > worst ? stall : worst;
        }
        report(worst, "ms", CROWDS[size].most_milliseconds, "longest stall, %d failing (%s)",
               CROWDS[size].enemies, name);
    }
}
