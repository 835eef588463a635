#include "run/medals.h"

Medals medals_offered(const Level *level)
{
    bool gems = level->gems.count > 0, par = level->par > 0;
    return medal_if(MEDAL_UNSEEN, true) | medal_if(MEDAL_GEMS, gems) | medal_if(MEDAL_PAR, par) |
           medal_if(MEDAL_MERCY, level->mercy) | medal_if(MEDAL_STAR, gems || par || level->mercy);
}

Medals medals_earned(const World *world)
{
    const Level *level = world->level;
    const Tally *tally = &world->tally;
    Medals offered = medals_offered(level), star = medal_if(MEDAL_STAR, true);
    int tenth = TICKS_PER_SECOND / 10; /* times are shown in tenths, and judged as they are shown */
    Medals earned = medal_if(MEDAL_UNSEEN, !tally->spotted) |
                    medal_if(MEDAL_MERCY, !tally->takedowns) |
                    medal_if(MEDAL_GEMS, tally->gems >= level->gems.count) |
                    medal_if(MEDAL_PAR, tally->tick / tenth < ticks_in(level->par) / tenth);
    return (offered & ~earned) == star ? offered : offered & earned;
}

Medals medals_held(const Record *record, const Level *level)
{
    /* An old save may have only the count. */
    Medals held = medal_if(MEDAL_GEMS, record->gems >= level->gems.count);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        held |= medal_if(medal, record->medals[medal]);
    return held & medals_offered(level);
}

void medals_award(Record *record, Medals medals)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        record->medals[medal] |= medals_have(medals, medal);
}
