/* Actions that are newer than a configuration, which may have given their keys to others. */
#ifndef GULCH_SCREENS_NEW_KEYS_H
#define GULCH_SCREENS_NEW_KEYS_H

#include "screens/settings.h"

/* Whether the first release lacked it. */
bool new_keys_include(Action action);

/* Whether any of them has no key, and the player has never been told so. Then this words the
 * message, and notes the actions in a file beside the configuration, so that it comes only once. */
bool new_keys_tell(const Settings *settings, Error *message);

#endif
