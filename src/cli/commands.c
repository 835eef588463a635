#include "cli/commands.h"

int complain(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAULT;
}

int complain_of_usage(const Error *error)
{
    fprintf(stderr, "gulch: %s\nusage: see gulch --help\n", error->text);
    return EXIT_USAGE;
}
