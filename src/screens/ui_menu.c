/* Choosing from a menu. */
#include "screens/ui.h"

#include "view/poster.h"

static void draw_plain(void *context, Canvas *canvas, const Menu *menu)
{
    (void)context;
    poster_backdrop(canvas, THEME_CANYON);
    menu_draw(canvas, menu);
}

const Backdrop PLAIN_BACKDROP = {.draw = draw_plain};

/* Arrows, Enter and Esc work whatever the keys are bound to. Of the jump keys, space chooses and
 * the others mean up. False if the key only moved the selection. */
static bool interpret(Ui *ui, Menu *menu, Wake wake, Pick *pick)
{
    Key key = wake.stroke.key;
    *pick = (Pick){PICK_OTHER, wake.action};
    if (key == KEYCODE_ENTER || key == ' ') {
        pick->kind = PICK_CHOSEN;
    } else if (key == KEYCODE_ESCAPE || key == KEYCODE_BACKSPACE || wake.action == ACTION_PAUSE) {
        pick->kind = PICK_BACK;
    } else if (key == KEYCODE_UP || key == KEYCODE_DOWN || wake.action == ACTION_JUMP ||
               wake.action == ACTION_DOWN) {
        bool down = key == KEYCODE_DOWN || (key != KEYCODE_UP && wake.action == ACTION_DOWN);
        if (menu->count)
            menu->selected = menu_step(menu, down ? 1 : -1);
        return false;
    } else if (key == KEYCODE_LEFT || wake.action == ACTION_LEFT) {
        pick->kind = PICK_LEFT;
    } else if (key == KEYCODE_RIGHT || wake.action == ACTION_RIGHT) {
        pick->kind = PICK_RIGHT;
    } else if (wake.action == ACTION_QUIT) {
        ui->quitting = true;
        pick->kind = PICK_BACK;
    }
    return wake.stroke.motion == MOTION_PRESS;
}

Pick ui_pick(Ui *ui, Menu *menu, const Backdrop *backdrop)
{
    Millis next_poll = backdrop->poll ? clock_now() + UI_POLL_MS : CLOCK_NEVER;
    while (!ui->quitting) {
        bool visible = ui_start_frame(ui);
        if (visible)
            backdrop->draw(backdrop->context, &ui->canvas, menu);
        ui_present(ui);
        Wake wake = ui_wait(ui, next_poll, false);
        Pick pick;
        if (wake.kind == WAKE_KEY && (visible || wake.action == ACTION_QUIT) &&
            interpret(ui, menu, wake, &pick))
            return pick;
        if (backdrop->poll && clock_now() >= next_poll) {
            backdrop->poll(backdrop->context);
            next_poll = clock_now() + UI_POLL_MS;
        }
    }
    return (Pick){.kind = PICK_BACK};
}

int ui_choose(Ui *ui, Menu *menu, const Backdrop *backdrop)
{
    for (;;) {
        PickKind kind = ui_pick(ui, menu, backdrop).kind;
        if (kind == PICK_CHOSEN || kind == PICK_BACK)
            return kind == PICK_CHOSEN ? menu->selected : -1;
    }
}
