#include "screens/menus.h"

#include "screens/menu_screen.h"
#include "view/label.h"
#include "view/poster.h"

typedef struct {
    MenuScreen screen;
    Theme theme;
} StoryScreen;

static void story_key(void *state, KeyEvent event)
{
    Ui *ui = ((StoryScreen *)state)->screen.ui;
    ui->quitting |= event.action == ACTION_QUIT;
    if (event.stroke.motion == MOTION_PRESS && event.stroke.key != KEYCODE_SUSPEND && ui_fits(ui))
        loop_pop(ui);
}

static void story_draw(void *state, Canvas *canvas)
{
    const StoryScreen *story = state;
    poster_story(canvas, story->theme, &story->screen.menu);
}

static const ScreenType STORY = {.key = story_key, .draw = story_draw};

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
    StoryScreen *story = loop_push(ui, &STORY, sizeof *story);
    *story = (StoryScreen){{ui, menu}, first ? (Theme)first->theme : THEME_CANYON};
    level_free(first);
}

typedef struct {
    MenuScreen screen;
    Buffer body;
} Ending;

static const MenuItem RIDE_ON = {.label = "Ride on"};

static void ending_key(void *state, KeyEvent event)
{
    Ending *ending = state;
    MenuCommand command = menu_screen_key(&ending->screen, event);
    if (command == MENU_CHOOSE || command == MENU_BACK)
        loop_pop(ending->screen.ui);
}

static void ending_draw(void *state, Canvas *canvas)
{
    const Ending *ending = state;
    poster_ending(canvas, &ending->screen.menu);
}

static void ending_close(void *state)
{
    buffer_free(&((Ending *)state)->body);
}

static const ScreenType ENDING = {.key = ending_key, .draw = ending_draw, .close = ending_close};

static void add_totals(const Ui *ui, const LevelSet *set, Buffer *out)
{
    int won = 0, stars = 0, ticks = 0;
    long long gems = 0;
    for (int i = 0; i < set->campaign.levels.count; i++) {
        Record record = level_set_record(set, ui, i);
        won += record.won && set->campaign.levels.items[i].number;
        stars += record.medals[MEDAL_STAR];
        gems += record.gems;
        ticks += int_min(record_ticks(&record), TAPE_MAX_TICKS - ticks);
    }
    buffer_printf(out, "%d of %d levels, %lld gem%s", won, set->campaign.numbered, gems,
                  gems == 1 ? "" : "s");
    if (stars)
        buffer_printf(out, ", %d star%s", stars, stars == 1 ? "" : "s");
    buffer_puts(out, ".");
    if (ticks)
        buffer_printf(out, "\nBest times %s in all.", label_time(ticks).text);
}

void ending_push(Ui *ui, const LevelSet *set)
{
    const Buffer *story = &set->campaign.ending.text;
    Ending *ending = loop_push(ui, &ENDING, sizeof *ending);
    buffer_printf(&ending->body, "%s\n\n",
                  story->length ? story->data : "That was the last level.");
    add_totals(ui, set, &ending->body);
    Menu menu = {.title = "The End", .body = ending->body.data, .items = &RIDE_ON, .count = 1};
    ending->screen = (MenuScreen){ui, menu};
}
