/* What a tick costs when every enemy looks for those that it touches, and writes to `shared`. */
#include "bench/sim.h"

/* They are wider than their spacing, so each touches a neighbour or two, and has its own entry. */
static const char TOUCHER[] = "enemy { sprite = 'o', width = 9, vision = { range = 0 } }\n"
                              "shared.touches, shared.latest = 0, {}\n"
                              "state 'only' { tick = function(me)\n"
                              "  me:patrol()\n"
                              "  local others = me:touching()\n"
                              "  assert(#others > 0 or time() > 0.5, 'it touches no one')\n"
                              "  shared.touches = shared.touches + #others\n"
                              "  shared.latest[me.id] = me.x\n"
                              "end }\n";

void bench_sharing(void)
{
    double small, large;
    time_tenfold("mod", TOUCHER, &small, &large);
    report(small, "ms", 3, "a tick of 1,000 that touch and write to shared");
    note(large, "ms", "a tick of 10,000 that touch and write to shared");
    report(large / small, "times", TENFOLD_TARGET, "ten times the touching and writing");
}
