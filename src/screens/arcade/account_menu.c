#include "screens/arcade.h"

#include "arcade/profile.h"
#include "screens/menu_screen.h"
#include "screens/menus.h"

enum { NAME, SEEN, GET_CODE, ENTER_CODE, CREDENTIALS, ITEM_COUNT };

static const char *const ABOUT[ITEM_COUNT] = {
    [NAME] = "Others see it on the boards and over your ghost.",
    [SEEN] = "Whether others see your ghost and can watch you.",
    [GET_CODE] = "Gives a code that joins another key to this account.",
    [ENTER_CODE] = "Joins this account to another that you have.",
    [CREDENTIALS] = "Lists every way into this account, and revokes any.",
};

typedef struct {
    MenuScreen screen;
    MenuItem items[ITEM_COUNT];
    Error answer; /* to the last choice, or empty */
} AccountMenu;

static bool take_name(void *context, const char *name, Error *error)
{
    const Ui *ui = context;
    return profile_rename(ui->visit, name, error);
}

static bool take_code(void *context, const char *code, Error *error)
{
    Ui *ui = context;
    if (!visit_link(ui->visit, code, error))
        return false;
    progress_refresh(ui->progress);
    visit_load_options(ui->visit, &ui->settings.config);
    return true;
}

static const Question NEW_NAME = {"Name", "Use letters, digits, - and _.", PLAYER_NAME_MAX,
                                  take_name};
static const Question CODE = {"Code", "Type a code to resume or to link with.", sizeof(Code) - 1,
                              take_code};

static void choose(AccountMenu *menu, int item)
{
    Ui *ui = menu->screen.ui;
    switch (item) {
    case NAME: prompt_push(ui, &NEW_NAME, ui); break;
    case SEEN: profile_set_unlisted(ui->visit, !ui->visit->account.unlisted, &menu->answer); break;
    case ENTER_CODE: prompt_push(ui, &CODE, ui); break;
    case CREDENTIALS: credential_list_push(ui); break;
    default: profile_offer_link(ui->visit, &menu->answer);
    }
}

static void key(void *state, KeyEvent event)
{
    AccountMenu *menu = state;
    MenuCommand command = menu_screen_key(&menu->screen, event);
    menu->answer.text[0] = '\0';
    if (command == MENU_BACK)
        loop_pop(menu->screen.ui);
    if (command == MENU_CHOOSE)
        choose(menu, menu->screen.menu.selected);
}

static void draw(void *state, Canvas *canvas)
{
    AccountMenu *menu = state;
    const Account *account = &menu->screen.ui->visit->account;
    menu->items[NAME].value = account->name.text;
    menu->items[SEEN].value = account->unlisted ? "off" : "on";
    menu->screen.menu.body =
        *menu->answer.text ? menu->answer.text : ABOUT[menu->screen.menu.selected];
    menu_screen_draw(state, canvas);
}

static const ScreenType ACCOUNT_MENU = {.key = key, .draw = draw};

void account_menu_push(Ui *ui)
{
    AccountMenu *menu = loop_push(ui, &ACCOUNT_MENU, sizeof *menu);
    *menu = (AccountMenu){
        .screen = {ui,
                   {.title = "Account",
                    .items = menu->items,
                    .count = ITEM_COUNT,
                    .footer = "esc goes back"}},
        .items[NAME].label = "Name",
        .items[SEEN].label = "Be seen playing",
        .items[GET_CODE].label = "Link another key",
        .items[ENTER_CODE].label = "Enter a code",
        .items[CREDENTIALS].label = "Keys and codes",
    };
}
