/* What a tick costs when every enemy looks for those that it touches, and writes to `shared`. */
#include "bench/sim.h"

/* They are wider than their spacing, so each touches a neighbour or two, and has its own entry. */
#define WIDE "enemy { sprite = 'o', width = 9, vision = { range = 0 } }\n"

static const char TOUCHER[] = WIDE "state 'only' { tick = function(me)\n"
                                   "  local others = #me:touching()\n"
                                   "  if others == 0 then error 'it touches no one' end\n"
                                   "  shared[me.id] = others\n"
                                   "end }\n";

static const char WALKER[] = WIDE "shared.touches, shared.latest = 0, {}\n"
                                  "state 'only' { tick = function(me)\n"
                                  "  me:patrol()\n"
                                  "  local others = me:touching()\n"
                                  "  assert(#others > 0 or time() > 0.5, 'it touches no one')\n"
                                  "  shared.touches = shared.touches + #others\n"
                                  "  shared.latest[me.id] = me.x\n"
                                  "end }\n";

static void measure(const char *script, const char *deeds, double most_milliseconds)
{
    double small, large;
    time_tenfold("mod", script, &small, &large);
    report(small, "ms", most_milliseconds, "a tick of 1,000 that %s", deeds);
    report(large / small, "times", TENFOLD_TARGET, "ten times as many");
}

void bench_sharing(void)
{
    measure(TOUCHER, "touch and write to shared", 2.6);
    measure(WALKER, "also patrol, and keep a total", 5.3);
}
