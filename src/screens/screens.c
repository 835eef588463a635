#include "screens/screens.h"

enum { SPEED_STEP = 10 };

void screen_help(Ui *ui, const Backdrop *backdrop)
{
    Fact facts[ACTION_COUNT];
    Buffer keys[ACTION_COUNT] = {0};
    int count = 0;
    Action last = ui->options->run.guest ? ACTION_QUIT : ACTION_DEBUG;
    for (Action action = ACTION_FIRST; action <= last; action++, count++) {
        keymap_describe(&ui->settings.keymap, action, &keys[count]);
        facts[count] = (Fact){.name = buffer_text(&keys[count]), .value = ACTIONS[action].help};
    }
    Menu menu = {
        .title = "Help",
        .body =
            "Reach the door. Enemies come for you when their dots touch you: hide in grass, or land on their heads.",
        .facts = facts,
        .fact_count = count,
        .selected = -1,
        .footer = controls_are_held(&ui->controls)
                      ? "Hold jump to go higher"
                      : "A run goes on until you stop it, but halts at a brink",
    };
    ui_pick(ui, &menu, backdrop);
    for (int i = 0; i < count; i++)
        buffer_free(&keys[i]);
}

static const struct {
    const char *key, *label, *about;
} CHOICES[] = {
    {"input", "Controls", "auto: held if the terminal reports key-ups"},
    {"camera", "Camera", "Pages send fewer bytes over a slow link"},
    {"ghost", "Race your ghost", "Your best run plays beside you"},
    {"speed", "Assist: speed", "Counts for progress, not for records"},
    {"no_deaths", "Assist: no deaths", "Counts for progress, not for records"},
};

typedef struct {
    char text[16];
} ValueText;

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

/* Steps to the next value, wrapping round. */
static void change(Ui *ui, const Field *field, int direction)
{
    Settings *settings = &ui->settings;
    double high = field->high;
    if (field->type == FIELD_CHOICE)
        for (high = 0; field->choices[(int)high + 1];)
            high++;
    double value = field_get(field, &settings->config) +
                   direction * (field->type == FIELD_WHOLE ? SPEED_STEP : 1);
    if (value < field->low || value > high)
        value = direction > 0 ? field->low : high;
    Error error;
    if (!field_set(field, &settings->config, value, (Place){0}, &error) ||
        (settings->path && !config_store(settings->path, field, &settings->config, &error)))
        ui_tell(ui, &error);
    ui_show_messages(ui);
}

/* The footer explains whichever option is selected. */
static void draw_options(void *context, Canvas *canvas, const Menu *menu)
{
    const Backdrop *behind = context;
    Menu explained = *menu;
    explained.footer = CHOICES[menu->selected].about;
    behind->draw(behind->context, canvas, &explained);
}

void screen_options(Ui *ui, const Backdrop *backdrop)
{
    MenuItem items[COUNT_OF(CHOICES)];
    ValueText values[COUNT_OF(CHOICES)];
    Menu menu = {.title = "Options",
                 .body = "Left and right change a setting; Esc goes back.",
                 .items = items,
                 .count = COUNT_OF(CHOICES)};
    Backdrop behind = *backdrop;
    for (;;) {
        for (int i = 0; i < COUNT_OF(CHOICES); i++) {
            values[i] = value_text(field_find(CONFIG_FIELDS, CHOICES[i].key), &ui->settings.config);
            items[i] = (MenuItem){.label = CHOICES[i].label, .value = values[i].text};
        }
        PickKind kind =
            ui_pick(ui, &menu, &(Backdrop){.draw = draw_options, .context = &behind}).kind;
        if (kind == PICK_BACK)
            return;
        if (kind != PICK_OTHER)
            change(ui, field_find(CONFIG_FIELDS, CHOICES[menu.selected].key),
                   kind == PICK_LEFT ? -1 : 1);
    }
}
