#include "screens/menus.h"

#include "screens/menu_screen.h"

#include <stdio.h>

typedef struct {
    MenuScreen screen;
    const Question *question;
    void *context;
    char word[32];
    int length;
    Error refusal;
} Prompt;

static void key(void *state, KeyEvent event)
{
    Prompt *prompt = state;
    Ui *ui = prompt->screen.ui;
    Key typed = event.stroke.key;
    bool is_capital = event.stroke.capital && typed >= 'a' && typed <= 'z';
    int room = int_min(prompt->question->longest, COUNT_OF(prompt->word) - 1);
    if (typed == KEYCODE_BACKSPACE && prompt->length)
        prompt->word[--prompt->length] = '\0';
    else if (typed > ' ' && typed <= '~' && prompt->length < room)
        prompt->word[prompt->length++] = (char)(is_capital ? typed - 'a' + 'A' : typed);
    else if (typed == KEYCODE_ESCAPE ||
             (typed == KEYCODE_ENTER && prompt->length &&
              prompt->question->accept(prompt->context, prompt->word, &prompt->refusal)))
        loop_pop(ui);
}

static void draw(void *state, Canvas *canvas)
{
    const Prompt *prompt = state;
    char line[sizeof prompt->word + 1];
    snprintf(line, sizeof line, "%s_", prompt->word);
    MenuScreen screen = prompt->screen;
    screen.menu =
        (Menu){.title = prompt->question->title,
               .body = *prompt->refusal.text ? prompt->refusal.text : prompt->question->body,
               .items = &(MenuItem){.label = line},
               .count = 1,
               .footer = "enter accepts   esc goes back"};
    menu_screen_draw(&screen, canvas);
}

static const ScreenType PROMPT = {.key = key, .draw = draw};

void prompt_push(Ui *ui, const Question *question, void *context)
{
    Prompt *prompt = loop_push(ui, &PROMPT, sizeof *prompt);
    *prompt = (Prompt){.screen.ui = ui, .question = question, .context = context};
}
