/* Finds what is wrong with an arcade, for its host. Each reports every fault, and changes nothing.
 */
#ifndef GULCH_ARCADE_AUDIT_H
#define GULCH_ARCADE_AUDIT_H

#include "base/error.h"

/* Its owner and modes, the room on its disk, and its database. `user` is who visitors log in as. */
void audit_folder(const char *folder, const char *user, const Reporter *reporter);

/* The settings that sshd would use for that user, from `config` unless that is NULL. The program is
 * /usr/sbin/sshd, or the one that $SSHD names. */
void audit_sshd(const char *folder, const char *user, const char *config, const Reporter *reporter);

#endif
