#include "screens/ending.h"

#include "screens/menu_screen.h"
#include "view/label.h"
#include "view/poster.h"

typedef struct {
    MenuScreen screen;
    char body[160];
} Ending;

static const MenuItem RIDE_ON = {.label = "Ride on"};

static void key(void *state, KeyEvent event)
{
    Ending *ending = state;
    MenuCommand command = menu_screen_key(&ending->screen, event);
    if (command == MENU_CHOOSE || command == MENU_BACK)
        loop_pop(ending->screen.ui);
}

static void draw(void *state, Canvas *canvas)
{
    const Ending *ending = state;
    poster_ending(canvas, &ending->screen.menu);
}

static const ScreenType ENDING = {.key = key, .draw = draw};

void ending_push(Ui *ui, const LevelSet *set)
{
    int count = set->campaign.levels.count, won = 0, gems = 0, ticks = 0;
    for (int i = 0; i < count; i++) {
        Record record = level_set_record(set, ui, i);
        won += record.won;
        gems += record.gems;
        ticks = int_min(ticks + record_ticks(&record), TAPE_MAX_TICKS);
    }
    Ending *ending = loop_push(ui, &ENDING, sizeof *ending);
    snprintf(ending->body, sizeof ending->body,
             "%s\n%d of %d levels, %d gems, best times %s in all.",
             set->installed ? "The Warden is down, and the gate stands open."
                            : "That was the last level.",
             won, count, gems, label_time(ticks).text);
    Menu menu = {.title = "The End", .body = ending->body, .items = &RIDE_ON, .count = 1};
    ending->screen = (MenuScreen){ui, menu};
}
