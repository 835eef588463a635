#include "screens/menus.h"

#include "screens/menu_screen.h"

#include <stdio.h>

enum { SPEED_STEP = 10 };

static const struct {
    const char *key, *label, *about;
} ROWS[] = {
    {"input", "Controls", "auto: held if the terminal reports key-ups"},
    {"camera", "Camera", "Pages send fewer bytes over a slow link"},
    {"ghost", "Race your ghost", "Your best run plays beside you"},
    {"bell", "Bell", "Rings when you are spotted"},
    {"speed", "Assist: speed", "Counts for progress, not for records"},
    {"no_deaths", "Assist: no deaths", "Counts for progress, not for records"},
};

typedef struct {
    char text[16];
} ValueText;

typedef struct {
    MenuScreen screen;
    MenuItem items[COUNT_OF(ROWS)];
    ValueText values[COUNT_OF(ROWS)];
} OptionsMenu;

static ValueText value_text(const Field *field, const Config *config)
{
    ValueText value;
    int number = (int)field_get(field, config);
    if (field->type == FIELD_WHOLE)
        snprintf(value.text, sizeof value.text, "%d%%", number);
    else if (field->type == FIELD_FLAG)
        snprintf(value.text, sizeof value.text, "%s", number ? "on" : "off");
    else
        snprintf(value.text, sizeof value.text, "%s", field->choices[number]);
    return value;
}

/* Wraps round. */
static double next_value(const Field *field, const Config *config, int direction)
{
    double high = field_high(field);
    double value =
        field_get(field, config) + direction * (field->type == FIELD_WHOLE ? SPEED_STEP : 1);
    if (value < field->low || value > high)
        return direction > 0 ? field->low : high;
    return value;
}

static void change(Ui *ui, const Field *field, int direction)
{
    Config *config = &ui->settings.config;
    double value = next_value(field, config, direction);
    Error error;
    bool changed = field_set(field, config, value, (Place){0}, &error);
    if (!changed)
        ui_tell(ui, &error);
    ui->settings.unsaved[field - CONFIG_FIELDS] |= changed;
    ui_save(ui);
}

static void key(void *state, KeyEvent event)
{
    MenuScreen *screen = state;
    MenuCommand command = menu_screen_key(screen, event);
    if (command == MENU_BACK)
        loop_pop(screen->ui);
    if (command == MENU_CHOOSE || command == MENU_LEFT || command == MENU_RIGHT) {
        change(screen->ui, field_find(CONFIG_FIELDS, ROWS[screen->menu.selected].key),
               command == MENU_LEFT ? -1 : 1);
        note_push(screen->ui);
    }
}

static void draw(void *state, Canvas *canvas)
{
    OptionsMenu *options = state;
    const Config *config = &options->screen.ui->settings.config;
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        options->values[i] = value_text(field_find(CONFIG_FIELDS, ROWS[i].key), config);
        options->items[i] = (MenuItem){.label = ROWS[i].label, .value = options->values[i].text};
    }
    options->screen.menu.footer = ROWS[options->screen.menu.selected].about;
    menu_screen_draw(state, canvas);
}

static const ScreenType OPTIONS_MENU = {.key = key, .draw = draw};

void options_menu_push(Ui *ui, Backdrop backdrop)
{
    OptionsMenu *options = loop_push(ui, &OPTIONS_MENU, sizeof *options);
    Menu menu = {.title = "Options",
                 .body = "Left and right change a setting; Esc goes back.",
                 .items = options->items,
                 .count = COUNT_OF(ROWS)};
    options->screen = (MenuScreen){ui, menu, backdrop};
}
