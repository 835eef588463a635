/* The editor's work between keys: the draft, the scrubber's world, and the analysis. */
#ifndef GULCH_SCREENS_EDITOR_UPKEEP_H
#define GULCH_SCREENS_EDITOR_UPKEEP_H

#include "screens/editor/state.h"

/* Does what is due. It fits the `tick` of a Backdrop whose context is the Editor. */
Wait upkeep_tick(void *state);

/* Brings the world, the wires and the overview up to date now. */
void upkeep_catch_up(Editor *editor);

/* Call before anything that keeps upkeep_tick from being called. */
void upkeep_write_draft(Editor *editor);

/* Reads the scripts afresh, and then all that depends on them. */
void upkeep_reload_scripts(Editor *editor);

#endif
