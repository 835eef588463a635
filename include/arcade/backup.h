/* Copies of the arcade's database. Each is checked before it counts, and all is safe during play.
 */
#ifndef GULCH_ARCADE_BACKUP_H
#define GULCH_ARCADE_BACKUP_H

#include "arcade/database.h"

/* Makes a new file, or none. The arcade's database must be open, so that its log stays in place. */
bool backup_make(const char *folder, const char *path, Error *error);

/* Leaves the backup as it is. `*aside` is as for database_replace. */
bool backup_restore(Database *database, const char *folder, const char *path, char **aside,
                    Error *error);

#endif
