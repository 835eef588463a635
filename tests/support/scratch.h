/* A temporary folder to work in, and the files of the source tree.
 *
 * Anything that goes wrong in here fails the running test. */
#ifndef GULCH_TESTS_SCRATCH_H
#define GULCH_TESTS_SCRATCH_H

/* A cmocka set-up and tear-down. The first makes an empty folder the current one, and puts HOME
 * there, with XDG_CONFIG_HOME at config/ and XDG_DATA_HOME at data/. The second removes it. */
int scratch_enter(void **state);
int scratch_leave(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* Makes the folders on the way, too. */
void scratch_write(const char *path, const char *text);

/* The bytes of a file, for the caller to free. */
char *scratch_read(const char *path);

/* The absolute path of a file under $GULCH_SOURCE, for the caller to free. */
char *source_path(const char *relative);
char *source_read(const char *relative);

#endif
