#include "screens/menus.h"

#include "screens/menu_screen.h"
#include "screens/menus/level_row.h"
#include "screens/play.h"

/* A player who is stuck may go on: so many levels that are not yet won are open. */
enum { OPEN_LEVELS = 2 };

typedef struct {
    enum { LINE_HEADING, LINE_STORY, LINE_LEVEL, LINE_ENDING } kind;
    int index; /* of its level, or of its story's chapter */
    LevelLock lock;
    LevelRow row;
} Line;

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    int current;      /* the level last played, or to be played next */
    bool keeps_place; /* what covers the list changes nothing in it */
    LIST(MenuItem) items;
    LIST(Line) lines; /* one for each item */
    int lines_read;   /* so many have what their files say */
} LevelList;

static void add(LevelList *list, Line line, MenuItem item)
{
    LIST_PUSH(list->lines, line);
    LIST_PUSH(list->items, item);
}

static MenuItem describe(const LevelList *list, Line *line, const Level *level)
{
    Record record = level_set_record(list->set, list->screen.ui, line->index);
    return level_row_fill(&line->row, &list->set->campaign.levels.items[line->index], level,
                          &record, line->lock);
}

/* `not_won` counts the numbered levels before it. */
static LevelLock lock_of(const LevelList *list, const Chapter *chapter, int index, int not_won)
{
    const Ui *ui = list->screen.ui;
    bool is_guest = ui->run_options->guest;
    /* At the arcade gems are kept, so a bonus level is still to be earned there. */
    if (ui->options->debug || (is_guest && !ui->visit) ||
        level_set_record(list->set, ui, index).won)
        return (LevelLock){0};
    if (list->set->campaign.levels.items[index].number)
        return (LevelLock){.by_order = not_won >= OPEN_LEVELS && !is_guest};
    int gems = level_set_gems(list->set, ui, chapter);
    return (LevelLock){.gems = int_max(chapter->bonus_gems - gems, 0)};
}

static void add_chapter(LevelList *list, int number, int *not_won)
{
    const Campaign *campaign = &list->set->campaign;
    const Chapter *chapter = &campaign->chapters.items[number];
    if (*chapter->title)
        add(list, (Line){LINE_HEADING}, (MenuItem){.label = chapter->title, .heading = true});
    if (chapter->story.text.length && !lock_of(list, chapter, chapter->first, *not_won).by_order)
        add(list, (Line){LINE_STORY, number}, (MenuItem){.label = "    Story"});
    for (int index = chapter->first; index < chapter->first + chapter->count; index++) {
        Line line = {LINE_LEVEL, index, lock_of(list, chapter, index, *not_won)};
        MenuItem item = describe(list, &line, NULL);
        *not_won += !item.done && campaign->levels.items[index].number;
        if (index <= list->current && !item.disabled)
            list->screen.menu.selected = list->items.count;
        add(list, line, item);
    }
}

static bool has_seen_the_end(const LevelList *list)
{
    const Campaign *campaign = &list->set->campaign;
    int last = campaign->levels.count - 1;
    return level_set_record(list->set, list->screen.ui, last - !campaign->levels.items[last].number)
        .won;
}

static void fill(LevelList *list)
{
    Menu *menu = &list->screen.menu;
    *menu = (Menu){.title = "Levels",
                   .body_rows = 2,
                   .footer = "* won   + bonus   right: best runs   esc goes back"};
    for (int number = 0, not_won = 0; number < list->set->campaign.chapters.count; number++)
        add_chapter(list, number, &not_won);
    if (list->set->campaign.ending.text.length && has_seen_the_end(list))
        add(list, (Line){LINE_ENDING}, (MenuItem){.label = "    The End"});
    menu->items = list->items.items;
    menu->count = list->items.count;
}

static void empty(void *state)
{
    LevelList *list = state;
    LIST_EACH (Line, line, list->lines)
        level_row_free(&line->row);
    LIST_FREE(list->lines);
    LIST_FREE(list->items);
    list->lines_read = 0;
}

static void choose(LevelList *list, const Line *line)
{
    Ui *ui = list->screen.ui;
    list->keeps_place = line->kind != LINE_LEVEL;
    if (line->kind == LINE_STORY) {
        story_push(ui, list->set, &list->set->campaign.chapters.items[line->index]);
    } else if (line->kind == LINE_ENDING) {
        ending_push(ui, list->set);
    } else {
        list->current = line->index;
        playthrough_push(ui, list->set, &list->current, NULL);
    }
}

static void key(void *state, KeyEvent event)
{
    LevelList *list = state;
    MenuCommand command = menu_screen_key(&list->screen, event);
    const Line *line = &list->lines.items[list->screen.menu.selected];
    if (command == MENU_BACK)
        loop_pop(list->screen.ui);
    if (command == MENU_CHOOSE)
        choose(list, line);
    if (command == MENU_RIGHT && line->kind == LINE_LEVEL) {
        ChosenLevel level = level_set_choose(list->set, line->index);
        list->keeps_place = true;
        run_list_push(list->screen.ui, &level.file);
    }
}

static void read_line(LevelList *list, int at)
{
    Line *line = &list->lines.items[at];
    if (line->kind != LINE_LEVEL)
        return;
    Level *level = campaign_read_level(&list->set->campaign, line->index);
    list->items.items[at] = describe(list, line, level);
    level_free(level);
}

/* A long campaign can be chosen from while its names are still coming in. */
static Wait tick(void *state, Wake wake)
{
    LevelList *list = state;
    if (wake.uncovered && !list->keeps_place) {
        empty(list);
        fill(list);
    }
    Millis end = wake.more_keys ? 0 : clock_now() + LOOP_SLICE_MS;
    while (list->lines_read < list->lines.count && clock_now() < end)
        read_line(list, list->lines_read++);
    const Line *line = &list->lines.items[list->screen.menu.selected];
    list->screen.menu.body = line->kind == LINE_LEVEL ? line->row.about.data : "Enter tells it.";
    return list->lines_read < list->lines.count ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static const ScreenType LEVEL_LIST = {key, tick, menu_screen_draw, empty};

void level_list_push(Ui *ui, const LevelSet *set)
{
    LevelList *list = loop_push(ui, &LEVEL_LIST, sizeof *list);
    *list = (LevelList){.screen.ui = ui, .set = set, .current = level_set_first_not_won(set, ui)};
}
