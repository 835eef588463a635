/* The screens for choosing what to play, and how. */
#ifndef GULCH_SCREENS_MENUS_H
#define GULCH_SCREENS_MENUS_H

#include "screens/menu_screen.h"
#include "screens/menus/level_set.h"

/* A campaign's first screen. The installed campaign's lists the packs too, and any other's says
 * which pack it is. `folder` is where a pack is, and NULL for the installed campaign. */
void title_push(Ui *ui, const LevelSet *set, const char *folder);

/* A campaign's levels with their records, and its story so far, to choose from. */
void level_list_push(Ui *ui, const LevelSet *set);

/* The best runs that the save has of a level, on it as it is and on earlier versions, to watch. */
void run_list_push(Ui *ui, const LevelFile *file);

/* Whether the chapter has a story that this player has not been told. */
bool story_is_new(const Ui *ui, const LevelSet *set, const Chapter *chapter);

/* The lines that lead into a chapter. The save remembers that they were shown. */
void story_push(Ui *ui, const LevelSet *set, const Chapter *chapter);

/* What follows a campaign's last level. */
void ending_push(Ui *ui, const LevelSet *set);

typedef struct {
    const char *title, *body;
    int longest;
    bool (*accept)(void *context, const char *word, Error *error);
} Question;

/* Asks for a word, until one is accepted or the player goes back. */
void prompt_push(Ui *ui, const Question *question, void *context);

/* The keys, as they are bound now. */
void help_push(Ui *ui, Backdrop backdrop);

/* The settings that can be changed in the game. Each change is written to the configuration. */
void options_menu_push(Ui *ui, Backdrop backdrop);

/* `gulch keys`: shows what the terminal sends, which controls it gets, and how to get more. When it
 * ends, it adds what it has learnt of the terminal to `findings`. */
void keys_push(Ui *ui, Buffer *findings);

#endif
