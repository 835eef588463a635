#include "screens/arcade.h"

#include "screens/heists.h"
#include "screens/menu_screen.h"
#include "screens/menus.h"
#include "screens/play.h"
#include "view/label.h"
#include "view/poster.h"

enum { PLAY, LEVELS, HEISTS, BOARDS, WATCH, ACCOUNT, OPTIONS, HELP, QUIT, ITEM_COUNT };

typedef struct {
    MenuScreen screen;
    const LevelSet *set;
    int level; /* that PLAY starts at */
    MenuItem items[ITEM_COUNT];
    char greeting[128];
    BoardSet *boards;
    Buffer playing;
    Millis next_look;
} Lobby;

static void choose(Lobby *lobby, int item)
{
    Ui *ui = lobby->screen.ui;
    switch (item) {
    case PLAY: playthrough_push(ui, lobby->set, &lobby->level, NULL); break;
    case LEVELS: level_list_push(ui, lobby->set); break;
    case HEISTS: heist_menu_push(ui); break;
    case BOARDS: board_list_push(ui, lobby->boards); break;
    case WATCH: who_list_push(ui, lobby->set); break;
    case ACCOUNT: account_menu_push(ui); break;
    case OPTIONS: options_menu_push(ui, (Backdrop){0}); break;
    case HELP: help_push(ui, (Backdrop){0}); break;
    default: loop_pop(ui);
    }
}

static void key(void *state, KeyEvent event)
{
    Lobby *lobby = state;
    MenuCommand command = menu_screen_key(&lobby->screen, event);
    if (command == MENU_CHOOSE)
        choose(lobby, lobby->screen.menu.selected);
    else if (command == MENU_HELP)
        choose(lobby, HELP);
}

static void greet(const Visit *visit, char *text, size_t size)
{
    const char *name = visit->account.name.text;
    if (!visit->account.id)
        snprintf(text, size, "Your account cannot be had just now.");
    else if (!visit->key)
        snprintf(text, size, "You are %s.\nYour code to resume with is %s", name, visit->code.text);
    else if (visit->is_new)
        snprintf(text, size, "This key is new here, so you are %s.\n%s", name,
                 "Been here with another? Link them in Account.");
    else
        snprintf(text, size, "Welcome back, %s.", name);
}

static void look_around(Lobby *lobby)
{
    Neighbours playing = seats_playing(&lobby->screen.ui->visit->seats);
    buffer_clear(&lobby->playing);
    if (playing.count)
        buffer_printf(&lobby->playing, " %d playing now:", playing.count);
    for (int i = 0; i < playing.count; i++)
        buffer_printf(&lobby->playing, " %s%s", playing.items[i].name.text,
                      i + 1 < playing.count ? "," : " ");
    LIST_FREE(playing);
    lobby->next_look = clock_now() + WHO_LOOK_MS;
}

/* Does a slice of what the boards will need, and returns whether to go on with that at once. */
static bool prepare_boards(Lobby *lobby)
{
    Seats *seats = &lobby->screen.ui->visit->seats;
    bool goes_on = seats_take_permit(seats, PERMIT_TO_TRY_RUNS) &&
                   board_list_work(lobby->boards, BOARDS_OVERALL);
    seats_return_permit(seats, PERMIT_TO_TRY_RUNS);
    return goes_on;
}

static Wait tick(void *state, Wake wake)
{
    Lobby *lobby = state;
    Ui *ui = lobby->screen.ui;
    if (wake.uncovered) {
        lobby->level = level_set_first_not_won(lobby->set, ui);
        lobby->items[PLAY].label = lobby->level ? "Continue" : "Play";
        board_set_invalidate(lobby->boards);
        note_push(ui);
    }
    greet(ui->visit, lobby->greeting, sizeof lobby->greeting);
    if (clock_now() >= lobby->next_look)
        look_around(lobby);
    bool is_idle = !wake.uncovered && !wake.more_keys; /* the picture and the keys come first */
    return WAIT_UNTIL(is_idle && !prepare_boards(lobby) ? lobby->next_look : 0);
}

static void draw(void *state, Canvas *canvas)
{
    const Lobby *lobby = state;
    poster_title(canvas, &lobby->screen.menu);
    label_centre(canvas, canvas_rect(canvas), 0, buffer_text(&lobby->playing), PEN_ACCENT);
}

static void close_lobby(void *state)
{
    Lobby *lobby = state;
    buffer_free(&lobby->playing);
}

static const ScreenType LOBBY = {key, tick, draw, close_lobby};

void lobby_push(Ui *ui, BoardSet *boards)
{
    const LevelSet *set = boards->set;
    Lobby *lobby = loop_push(ui, &LOBBY, sizeof *lobby);
    Menu menu = {.title = set->campaign.name,
                 .body = lobby->greeting,
                 .items = lobby->items,
                 .count = ITEM_COUNT};
    *lobby = (Lobby){
        .screen = {ui, menu},
        .set = set,
        .boards = boards,
        .items[LEVELS].label = "Levels",
        .items[HEISTS].label = "Heists",
        .items[BOARDS].label = "Boards",
        .items[WATCH].label = "Watch",
        .items[ACCOUNT].label = "Account",
        .items[OPTIONS].label = "Options",
        .items[HELP].label = "Help",
        .items[QUIT].label = "Quit",
    };
}
