/* Asks for a word, until one is accepted or the player goes back. */
#ifndef GULCH_SCREENS_PROMPT_H
#define GULCH_SCREENS_PROMPT_H

#include "screens/ui.h"

typedef struct {
    const char *title, *body;
    int longest;
    bool (*accept)(Ui *ui, const char *word, Error *error);
} Question;

void prompt_push(Ui *ui, const Question *question);

#endif
