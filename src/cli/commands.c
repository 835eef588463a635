#include "cli/commands.h"

int complain(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAULT;
}

static void print_error(void *context, const Error *error)
{
    (void)context;
    complain(error);
}

const Reporter COMPLAINTS = {print_error};

int complain_of_usage(const Error *error)
{
    fprintf(stderr, "gulch: %s\nusage: see gulch --help\n", error->text);
    return EXIT_USAGE;
}
