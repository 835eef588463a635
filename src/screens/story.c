#include "screens/story.h"

#include "screens/menu_screen.h"
#include "view/poster.h"

typedef struct {
    MenuScreen screen;
    Theme theme;
} Telling;

static void key(void *state, KeyEvent event)
{
    Ui *ui = ((Telling *)state)->screen.ui;
    ui->quitting |= event.action == ACTION_QUIT;
    if (event.stroke.motion == MOTION_PRESS && event.stroke.key != KEYCODE_SUSPEND && ui_fits(ui))
        loop_pop(ui);
}

static void draw(void *state, Canvas *canvas)
{
    const Telling *telling = state;
    poster_story(canvas, telling->theme, &telling->screen.menu);
}

static const ScreenType STORY = {.key = key, .draw = draw};

bool story_is_new(const Ui *ui, const LevelSet *set, const Chapter *chapter)
{
    return chapter->story.text.length && !level_set_record(set, ui, chapter->first).story_told;
}

static void remember(const Ui *ui, const LevelSet *set, const Chapter *chapter)
{
    ChosenLevel first = level_set_choose(set, chapter->first);
    char *record = ranking_key(&first.file);
    progress_add(ui->progress, record, &(Record){.story_told = true}, NULL, NULL);
    free(record);
}

void story_push(Ui *ui, const LevelSet *set, const Chapter *chapter)
{
    if (story_is_new(ui, set, chapter))
        remember(ui, set, chapter);
    Level *first = campaign_read_level(&set->campaign, chapter->first);
    Menu menu = {.title = chapter->title,
                 .body = buffer_text(&chapter->story.text),
                 .selected = -1,
                 .footer = "any key goes on"};
    Telling *telling = loop_push(ui, &STORY, sizeof *telling);
    *telling = (Telling){{ui, menu}, first ? (Theme)first->theme : THEME_CANYON};
    level_free(first);
}
