/* A real OpenSSH server on loopback, set up with the very lines that gulch(6) gives. Its files are
 * in the folder `server`, and `ssh -F server/ssh_config arcade` reaches it. */
#ifndef GULCH_TESTS_SERVER_H
#define GULCH_TESTS_SERVER_H

#include <stdbool.h>

/* Says which tool this machine lacks, if any. */
bool server_can_run(void);

/* Runs installed/gulch with those arguments, in which $HOME may stand. `block` marks the manual's
 * lines. */
void server_start(const char *arguments, const char *block);
void server_stop(void);

#endif
