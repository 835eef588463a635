#include "screens/playthrough.h"

#include "screens/ending.h"
#include "screens/loop.h"
#include "screens/play.h"

typedef struct {
    Ui *ui;
    const LevelSet *set;
    int *index;
    bool goes_on;
} Playthrough;

static void play(Playthrough *playthrough, Run *run)
{
    ChosenLevel level = level_set_choose(playthrough->set, *playthrough->index);
    play_push(playthrough->ui, level, run, &playthrough->goes_on);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    Playthrough *playthrough = state;
    if (!playthrough->goes_on) {
        loop_pop(playthrough->ui);
    } else if (level_set_choose(playthrough->set, *playthrough->index).has_next) {
        ++*playthrough->index;
        play(playthrough, NULL);
    } else {
        loop_pop(playthrough->ui);
        ending_push(playthrough->ui, playthrough->set);
    }
    return WAIT_NO_TIME;
}

static const ScreenType PLAYTHROUGH = {.tick = tick};

void playthrough_push(Ui *ui, const LevelSet *set, int *index, Run *run)
{
    Playthrough *playthrough = loop_push(ui, &PLAYTHROUGH, sizeof *playthrough);
    playthrough->ui = ui;
    playthrough->set = set;
    playthrough->index = index;
    play(playthrough, run);
}
