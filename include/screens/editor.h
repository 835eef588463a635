/* The level editor. Guests are never offered it. */
#ifndef GULCH_SCREENS_EDITOR_H
#define GULCH_SCREENS_EDITOR_H

#include "edit/edited_file.h"
#include "screens/ui.h"

/* Takes over the file. */
void editor_push(Ui *ui, const EditedFile *file);

/* The levels of the player's own pack, to edit one or to start another. */
void own_levels_push(Ui *ui);

#endif
