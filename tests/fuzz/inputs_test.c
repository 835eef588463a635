/* Runs every seed and finding through its fuzz target, without libFuzzer. */
#include "fuzz/targets.h"
#include "support/check.h"
#include "support/scratch.h"

#include "base/file.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

static bool run_file(const FuzzTarget *target, const char *path)
{
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_that(file, "cannot open %s", path);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    assert_that(feof(file), "%s is too long", path);
    fclose(file);
    /* A target that fails aborts, so this line is all that says on which file. */
    fprintf(stderr, "%s\n", path);
    return target->run(bytes, size);
}

/* Fuzzing gets nowhere from a seed that is refused. */
static void run_folder(const FuzzTarget *target, const char *folder)
{
    DIR *entries = opendir(folder);
    assert_that(entries, "cannot open %s", folder);
    int seeds = 0;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (entry->d_name[0] == '.')
            continue;
        char *path = path_join(folder, entry->d_name);
        bool is_seed = strncmp(entry->d_name, "seed", strlen("seed")) == 0;
        assert_that(run_file(target, path) || !is_seed, "%s was refused", path);
        seeds += is_seed;
        free(path);
    }
    closedir(entries);
    assert_that(seeds > 0, "%s has no seed", folder);
}

TEST(no_input_breaks_its_target)
{
    char *inputs = source_path("tests/fuzz/inputs");
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        char *folder = path_join(inputs, target->name);
        run_folder(target, folder);
        free(folder);
    }
    free(inputs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_input_breaks_its_target)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
