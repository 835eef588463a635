/* Finds what is wrong with an arcade, for its host. */
#ifndef GULCH_ARCADE_AUDIT_H
#define GULCH_ARCADE_AUDIT_H

#include "arcade/database.h"

/* Whether all of the database at `path` can be read. Call it outside any transaction. */
bool audit_database(Database *database, const char *path, Error *error);

/* The user whom visitors log in as, the folder's owner and modes, the room on its disk, and its
 * database. */
void audit_folder(const char *folder, const char *user, const Reporter *reporter);

/* The settings that sshd would use for that user on each of its ports, from `config` unless that is
 * NULL. The program is /usr/sbin/sshd, or the one that $SSHD names. */
void audit_sshd(const char *folder, const char *user, const char *config, const Reporter *reporter);

#endif
