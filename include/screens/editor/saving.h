/* Saving and leaving, and the questions that keep either from losing work. */
#ifndef GULCH_SCREENS_EDITOR_SAVING_H
#define GULCH_SCREENS_EDITOR_SAVING_H

#include "screens/editor/state.h"

void saving_save(Editor *editor);
void saving_save_copy(Editor *editor);
void saving_leave(Editor *editor);

/* Asks about the work that an earlier editor left. */
void saving_offer_left_work(Editor *editor);

#endif
