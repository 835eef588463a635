#include "heist/story.h"

#include "base/memory.h"
#include "sim/theme.h"

#include <stdio.h>

enum { PLACES = 12, OWNERS = 8 };

static const struct {
    const char *places[PLACES], *owners[OWNERS];
} SETTINGS[THEME_COUNT] = {
    [THEME_CANYON] = {{"Dry Fork", "Mule Leap", "Red Gap", "Last Sip", "Buzzard Rock", "Tin Cup",
                       "Bitter Wells", "Hat Butte", "Dust Ferry", "Two Trees", "Noon Creek",
                       "Lost Boot"},
                      {"the toll keeper", "the water baron", "the hanging judge", "the rainmaker",
                       "the mule dealer", "the surveyor", "the snake oil man", "the postmistress"}},
    [THEME_MINE] = {{"Number Nine", "Cold Drift", "Low Seam", "Fool's Lode", "Old Sump",
                     "Canary Cut", "Black Adit", "Deep Dolly", "Long Winze", "Wet Stope",
                     "Moth Hole", "Slag End"},
                    {"the foreman", "the assayer", "the paymaster", "the company doctor",
                     "the powder clerk", "the lamp counter", "the night boss",
                     "the owner's nephew"}},
    [THEME_FORT] = {{"Fort Thrift", "North Keep", "Sluice Gate", "Fort Levy", "Bugle Tower",
                     "Drill Yard", "Fort Patience", "Salt Bastion", "Old Barracks", "Flag Hill",
                     "Fort Arrears", "Watch House"},
                    {"the colonel", "the quartermaster", "the tax collector", "the Warden's aunt",
                     "the chaplain", "the bandmaster", "the drill sergeant",
                     "the Warden's dentist"}},
};

static const struct {
    const char *title, *prize, *remark;
} PRIZES[] = {
    {"Payroll", "the payroll", "Nobody was going to be paid with it."},
    {"Teeth", "the gold teeth", "They have had three owners already."},
    {"Ledger", "the second ledger", "It is the one that adds up."},
    {"Deeds", "the deeds to the well", "The ink is still wet. The well is not."},
    {"Ice", "the last block of ice", "Do not dawdle."},
    {"Tap", "the silver tap", "It has never been turned on."},
    {"Gauge", "the rain gauge", "It is as good as new."},
    {"Medal", "the medal for vigilance", "It will be missed in a week or two."},
    {"Wig", "the Sunday wig", "It is thought to be asleep."},
    {"Scales", "the crooked scales", "They weigh less than they say."},
    {"Melon", "the prize melon", "It drank more than the school did."},
    {"Stamp", "the rubber stamp", "Nothing can be forbidden without it."},
    {"Soap", "the only soap", "You will be the obvious suspect."},
    {"Map", "the map of the springs", "All of them are marked Private."},
    {"Bell", "the curfew bell", "Hold it by the clapper."},
    {"Nugget", "the big nugget", "The man who found it got a biscuit."},
    {"Dice", "the lucky dice", "They have six sixes each."},
    {"Will", "the widow's will", "She is still using it."},
    {"Umbrella", "the umbrella", "Somebody knows something."},
    {"Poster", "your wanted poster", "It is blank, but it is the principle."},
    {"Kettle", "the town kettle", "It was seized for whistling."},
    {"Fines", "the jar of fines", "Most were for complaining about fines."},
    {"Goldfish", "the goldfish", "It has more water than your street."},
    {"Clock", "the slow clock", "Every shift is timed by it."},
};

Story story_tell(int theme, Random *random)
{
    const char *place = SETTINGS[theme].places[random_between(random, 0, PLACES - 1)];
    const char *owner = SETTINGS[theme].owners[random_between(random, 0, OWNERS - 1)];
    int64_t prize = random_between(random, 0, COUNT_OF(PRIZES) - 1);
    Story story = {.prize = PRIZES[prize].prize};
    snprintf(story.name, sizeof story.name, "The %s %s", place, PRIZES[prize].title);
    snprintf(story.line, sizeof story.line, "Steal %s from %s. %s", story.prize, owner,
             PRIZES[prize].remark);
    return story;
}
