#include "cli/commands.h"
#include "run/folders.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static int dispatch(const Options *options)
{
    if (options->help) {
        options_print_help(stdout);
        return EXIT_OK;
    }
    if (options->version) {
        puts("gulch " PACKAGE_VERSION);
        return EXIT_OK;
    }
    Error error;
    if (!folders_check_mods(&options->run, &error))
        return complain(&error);
    int status = options->command(options);
    /* Much works without the game's data, so its absence is told only as a likely cause. */
    if (status == EXIT_FAULT && !folders_check_installed(&error))
        complain(&error);
    return status;
}

int main(int argc, char **argv)
{
    /* A file-size limit is then a failed write, which every writer reports. */
    signal(SIGXFSZ, SIG_IGN);
    Options options;
    Error error;
    int status = options_parse(&options, argc, argv, &error) ? dispatch(&options)
                                                             : complain_of_usage(&error);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(&error, (Place){.file = "gulch"}, "cannot write the output: %s", strerror(errno));
        status = complain(&error);
    }
    return status;
}
