#include "screens/loop.h"
#include "screens/menus.h"
#include "screens/play.h"

typedef struct {
    Ui *ui;
    const LevelSet *set;
    int *index;
    const Chapter *chapter; /* that has been entered, or NULL */
    bool begun;             /* the level at the index */
    bool goes_on;
} Playthrough;

static void play(Playthrough *playthrough, Run *run)
{
    const LevelSet *set = playthrough->set;
    int index = *playthrough->index;
    const Chapter *chapter = campaign_chapter(&set->campaign, index);
    playthrough->begun =
        run || chapter == playthrough->chapter || !story_is_new(playthrough->ui, set, chapter);
    playthrough->chapter = chapter;
    if (playthrough->begun)
        play_push(playthrough->ui, level_set_choose(set, index), run, &playthrough->goes_on);
    else
        story_push(playthrough->ui, set, chapter);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    Playthrough *playthrough = state;
    int next = campaign_next(&playthrough->set->campaign, *playthrough->index);
    if (!playthrough->begun) {
        play(playthrough, NULL);
    } else if (!playthrough->goes_on) {
        loop_pop(playthrough->ui);
    } else if (next >= 0) {
        *playthrough->index = next;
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
