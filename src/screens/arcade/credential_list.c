#include "screens/arcade.h"

#include "arcade/profile.h"
#include "screens/menu_screen.h"

#include <string.h>

#define ABOUT "Whoever has one of these has this account."

/* So much of a key's end tells it from others, and can be found in its .pub file. */
enum { KEY_END = 12 };

typedef struct {
    MenuScreen screen;
    Credentials credentials;
    LIST(MenuItem) items;
    int chosen; /* the item that one more Enter revokes, or -1 */
    Error body;
} CredentialList;

static bool is_in_use(const Visit *visit, const Credential *credential)
{
    return strcmp(credential->text, visit->key ? visit->key : visit->code.text) == 0;
}

static char *label_of(const Credential *credential)
{
    const char *text = credential->text;
    int type = (int)strcspn(text, "@ "), length = (int)strlen(text);
    if (credential->kind != CREDENTIAL_KEY || length - type <= KEY_END)
        return memory_string(text);
    return string_format("%.*s ...%s", int_min(type, 19), text, text + length - KEY_END);
}

static void empty(void *state)
{
    CredentialList *list = state;
    LIST_EACH (MenuItem, item, list->items)
        free((char *)item->label);
    LIST_FREE(list->items);
    credentials_free(&list->credentials);
}

static void fill(CredentialList *list)
{
    static const char *const KINDS[] = {
        [CREDENTIAL_KEY] = "key", [CREDENTIAL_CODE] = "code", [CREDENTIAL_LINK_CODE] = "link code"};
    const Visit *visit = list->screen.ui->visit;
    Menu *menu = &list->screen.menu;
    empty(list);
    database_begin(visit->database, TO_READ);
    list->credentials = account_credentials(visit->database, visit->account.id);
    database_end(visit->database, &list->body);
    LIST_EACH (const Credential, credential, list->credentials)
        LIST_PUSH(list->items, (MenuItem){label_of(credential), is_in_use(visit, credential)
                                                                    ? "this visit"
                                                                    : KINDS[credential->kind]});
    menu->items = list->items.items;
    menu->count = list->items.count;
    menu->selected = int_clamp(menu->selected, 0, int_max(menu->count - 1, 0));
}

static const char *warning_for(const Visit *visit, const Credential *credential)
{
    if (!is_in_use(visit, credential))
        return "Enter again revokes it, and ends its visits.";
    return visit->key ? "Enter again revokes it, and ends this visit."
                      : "Enter again replaces it with a new code.";
}

static void key(void *state, KeyEvent event)
{
    CredentialList *list = state;
    Ui *ui = list->screen.ui;
    MenuCommand command = menu_screen_key(&list->screen, event);
    int selected = list->screen.menu.selected, chosen = list->chosen;
    list->chosen = -1;
    error_set(&list->body, (Place){0}, ABOUT);
    if (command == MENU_BACK)
        loop_pop(ui);
    if (command != MENU_CHOOSE || !list->credentials.count)
        return;
    const Credential *credential = &list->credentials.items[selected];
    if (chosen != selected) {
        list->chosen = selected;
        error_set(&list->body, (Place){0}, "%s", warning_for(ui->visit, credential));
    } else if (profile_revoke(ui->visit, credential->text, &list->body)) {
        error_set(&list->body, (Place){0}, "It is revoked.");
        ui_refresh_account(ui);
        fill(list);
    }
}

static const ScreenType CREDENTIAL_LIST = {key, NULL, menu_screen_draw, empty};

void credential_list_push(Ui *ui)
{
    CredentialList *list = loop_push(ui, &CREDENTIAL_LIST, sizeof *list);
    Menu menu = {.title = "Keys and codes",
                 .body = list->body.text,
                 .footer = "enter revokes   esc goes back"};
    *list = (CredentialList){{ui, menu}, .chosen = -1, .body = {ABOUT}};
    fill(list);
}
