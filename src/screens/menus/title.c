#include "screens/menus.h"

#include "screens/editor.h"
#include "screens/heists.h"
#include "screens/menu_screen.h"
#include "screens/menus/pack_list.h"
#include "screens/play.h"
#include "view/poster.h"

typedef enum { PLAY, LEVELS, HEISTS, EDITOR, OPTIONS, HELP, QUIT, PACK } Choice;

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    int level;       /* that PLAY starts at */
    bool leads_back; /* to another title */
    char *name, *byline;
    MenuItem *items;
    Choice choices[PACK]; /* of the items above the packs */
    int first_pack;       /* among the items */
    PackList packs;
    bool may_have_new_pack; /* or new levels in one, since the editor was opened */
    bool awaits_pack;       /* the selected one is chosen, and opens once its row is filled in */
    LevelSet pack;          /* that is open; the list owns its campaign */
} Title;

static void push(Ui *ui, const LevelSet *set, const char *folder, bool leads_back);

static void fault_key(void *state, KeyEvent event)
{
    MenuScreen *screen = state;
    MenuCommand command = menu_screen_key(screen, event);
    if (command == MENU_CHOOSE || command == MENU_BACK)
        loop_pop(screen->ui);
}

static void show_fault(Ui *ui, const char *fault)
{
    static const ScreenType FAULT = {.key = fault_key, .draw = menu_screen_draw};
    static const MenuItem BACK = {.label = "Back"};
    Menu menu = {.title = "This pack is broken", .body = fault, .items = &BACK, .count = 1};
    *(MenuScreen *)loop_push(ui, &FAULT, sizeof(MenuScreen)) = (MenuScreen){ui, menu};
}

static void open_pack(Title *title, const Pack *pack)
{
    title->awaits_pack = false;
    title->pack = (LevelSet){pack->campaign};
    if (pack->fault)
        show_fault(title->screen.ui, pack->fault);
    else
        push(title->screen.ui, &title->pack, pack->folder, true);
}

static void choose(Title *title, Choice choice)
{
    Ui *ui = title->screen.ui;
    switch (choice) {
    case PLAY: playthrough_push(ui, title->set, &title->level, NULL); break;
    case LEVELS: level_list_push(ui, title->set); break;
    case HEISTS: heist_menu_push(ui); break;
    case EDITOR:
        title->may_have_new_pack = true;
        own_levels_push(ui);
        break;
    case OPTIONS: options_menu_push(ui, (Backdrop){0}); break;
    case HELP: help_push(ui, (Backdrop){0}); break;
    case QUIT: loop_pop(ui); break;
    default: title->awaits_pack = true;
    }
}

static void key(void *state, KeyEvent event)
{
    Title *title = state;
    title->awaits_pack = false;
    MenuCommand command = menu_screen_key(&title->screen, event);
    int item = title->screen.menu.selected;
    if (command == MENU_CHOOSE)
        choose(title, item < title->first_pack ? title->choices[item] : PACK);
    else if (command == MENU_HELP)
        choose(title, HELP);
    else if (command == MENU_BACK && title->leads_back)
        choose(title, QUIT);
}

static void add_item(Title *title, const char *label, Choice choice)
{
    int index = title->screen.menu.count++;
    title->items[index].label = label;
    title->choices[index] = choice;
}

static void fill(Title *title)
{
    const Packs *packs = &title->packs.packs;
    Menu *menu = &title->screen.menu;
    title->items = memory_zeroed(PACK + 1 + (size_t)packs->count, sizeof *title->items);
    *menu = (Menu){.title = title->name,
                   .body = title->byline && *title->byline ? title->byline : NULL,
                   .items = title->items};
    add_item(title, "Play", PLAY);
    add_item(title, "Levels", LEVELS);
    if (title->set->installed)
        add_item(title, "Heists", HEISTS);
    if (title->set->installed && !title->screen.ui->run_options->guest)
        add_item(title, "Editor", EDITOR);
    add_item(title, "Options", OPTIONS);
    add_item(title, "Help", HELP);
    add_item(title, title->leads_back ? "Back" : "Quit", QUIT);
    if (packs->count)
        title->items[menu->count++] = (MenuItem){.label = "Packs", .heading = true};
    title->first_pack = menu->count;
    for (int i = 0; i < packs->count; i++)
        title->items[menu->count++].label = path_name(packs->items[i].folder);
}

static void find_packs_again(Title *title)
{
    int selected = title->screen.menu.selected;
    title->may_have_new_pack = false;
    pack_list_close(&title->packs);
    pack_list_open(&title->packs, title->screen.ui);
    free(title->items);
    fill(title);
    title->screen.menu.selected = selected;
}

static Wait tick(void *state, Wake wake)
{
    Title *title = state;
    PackList *packs = &title->packs;
    if (title->may_have_new_pack)
        find_packs_again(title);
    if (wake.uncovered) {
        title->level = level_set_first_not_won(title->set, title->screen.ui);
        title->items[PLAY].label = title->level ? "Continue" : "Play";
        pack_list_recount(packs);
    }
    Millis end = wake.more_keys && !title->awaits_pack ? 0 : clock_now() + LOOP_SLICE_MS;
    while (clock_now() < end && pack_list_work(packs, title->items + title->first_pack))
        continue;
    int selected = title->screen.menu.selected - title->first_pack;
    if (title->awaits_pack && selected < packs->counted)
        open_pack(title, &packs->packs.items[selected]);
    else
        note_push(title->screen.ui);
    return packs->counted < packs->packs.count ? WAIT_NO_TIME : WAIT_FOR_KEY;
}

static void draw(void *state, Canvas *canvas)
{
    const Title *title = state;
    poster_title(canvas, &title->screen.menu);
}

static void close_title(void *state)
{
    Title *title = state;
    pack_list_close(&title->packs);
    free(title->items);
    free(title->name);
    free(title->byline);
}

static const ScreenType TITLE = {key, tick, draw, close_title};

static void push(Ui *ui, const LevelSet *set, const char *folder, bool leads_back)
{
    Title *title = loop_push(ui, &TITLE, sizeof *title);
    *title = (Title){.screen.ui = ui, .set = set, .leads_back = leads_back};
    if (folder) {
        title->name = pack_name(&set->campaign, folder);
        title->byline = pack_byline(&set->campaign);
    } else {
        pack_list_open(&title->packs, ui);
    }
    fill(title);
}

void title_push(Ui *ui, const LevelSet *set, const char *folder)
{
    push(ui, set, folder, false);
}
