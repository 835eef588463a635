#include "base/file.h"
#include "run/packs.h"
#include "support/check.h"
#include "support/scratch.h"

#include <sys/stat.h>
#include <unistd.h>

#define PACKS "data/gulch/packs/"

static void write_pack(const char *folder, const char *campaign)
{
    char *path = path_join(folder, "campaign"), *level = path_join(folder, "a.level");
    scratch_write(path, campaign);
    scratch_write(level, "[map]\n@ >\n###\n");
    free(level);
    free(path);
}

TEST(each_pack_is_sound_or_has_its_own_fault)
{
    static const char *const EXPECTED[][2] = {
        {"a-wrong", "campaign:3: column 1: unknown key"},
        {"b-sound", NULL},
        {"c-twin", "campaign:2: the id 'x' is taken by"},
        {"d-short", "campaign:2: there is no b.level"},
        {"e-linked", NULL},
        {"f-dangling", "no such file"},
        {"g-pipe", "no such file"},
        {"h-huge", "too large"},
        {"i-nested", "one folder too deep (move"},
        {"j.ZIP", "unpack it here"},
    };
    write_pack(PACKS "a-wrong", "format = 2\nid = x\nhue = red\na\n");
    write_pack(PACKS "b-sound", "format = 2\nid = x\na\n");
    write_pack(PACKS "c-twin", "format = 2\nid = x\na\n");
    write_pack(PACKS "d-short", "a\nb\n");
    write_pack("elsewhere", "a\n");
    write_pack(PACKS "h-huge", "a\n");
    write_pack(PACKS ".hidden", "a\n");
    write_pack(PACKS "i-nested/inner", "a\n");
    scratch_write(PACKS "j.ZIP", "PK");
    scratch_write(PACKS "notes.txt", "");
    assert_int_equal(symlink("../../../elsewhere", PACKS "e-linked"), 0);
    assert_int_equal(symlink("nowhere", PACKS "f-dangling"), 0);
    assert_int_equal(mkdir(PACKS "g-pipe", 0700), 0);
    assert_int_equal(mkfifo(PACKS "g-pipe/campaign", 0600), 0);
    assert_int_equal(truncate(PACKS "h-huge/campaign", PACK_MAX_CAMPAIGN_KB * 1024L + 1), 0);

    Packs packs = packs_find(&(RunOptions){0}), examples = packs_find(&(RunOptions){.guest = true});
    assert_int_equal(packs.count, examples.count + COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        packs_read(&packs, examples.count + i);
        const Pack *pack = &packs.items[examples.count + i];
        assert_string_equal(path_name(pack->folder), EXPECTED[i][0]);
        if (EXPECTED[i][1])
            assert_contains(pack->fault, EXPECTED[i][1]);
        else
            assert_null(pack->fault);
    }
    packs_free(&packs);
    packs_free(&examples);
}

static void assert_given(char *text, const char *expected)
{
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_pack_is_described_by_what_it_gives)
{
    scratch_write("mesa/campaign", "");
    assert_given(pack_name(&(Campaign){.name = "Tales"}, "mesa"), "Tales");
    assert_given(pack_name(&(Campaign){0}, "mesa/"), "mesa");
    assert_given(pack_name(&(Campaign){0}, "mesa/."), "mesa");
    assert_given(pack_byline(&(Campaign){.author = "Ann", .version = "1.2"}), "v1.2 by Ann");
    assert_given(pack_byline(&(Campaign){.author = "Ann"}), "by Ann");
    assert_given(pack_byline(&(Campaign){.version = "beta"}), "beta");
    assert_given(pack_byline(&(Campaign){0}), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_pack_is_sound_or_has_its_own_fault),
        scratch_test(a_pack_is_described_by_what_it_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
