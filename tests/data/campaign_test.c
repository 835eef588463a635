#include "data/campaign.h"
#include "support/check.h"
#include "support/scratch.h"

static bool load(Campaign *campaign, const char *text, Error *error)
{
    scratch_write("pack/campaign", text);
    return campaign_load(campaign, "pack", error);
}

TEST(levels_are_listed_under_their_chapters)
{
    Campaign campaign;
    Error error;
    assert_true(load(&campaign,
                     "format = 1\r\nprologue\r\n\r\n# Dry\r\n[ The Canyon ]\r\n  dry wash.level\r\n"
                     "mesa\r\n[Mine]\r\nshaft",
                     &error));
    assert_int_equal(campaign.levels.count, 4);
    assert_int_equal(campaign.chapters.count, 3);
    assert_string_equal(campaign.chapters.items[0].title, "");
    const Chapter *canyon = &campaign.chapters.items[1];
    assert_string_equal(canyon->title, "The Canyon");
    assert_int_equal(canyon->first, 1);
    assert_int_equal(canyon->count, 2);
    const CampaignLevel *wash = &campaign.levels.items[1];
    assert_string_equal(wash->name, "dry wash");
    assert_string_equal(wash->path, "pack/dry wash.level");
    assert_int_equal(wash->chapter, 1);
    assert_int_equal(wash->line, 6);
    assert_int_equal(campaign_find(&campaign, "shaft.level"), 3);
    assert_int_equal(campaign_find(&campaign, "mesa"), 2);
    assert_int_equal(campaign_find(&campaign, "mes"), -1);
    campaign_free(&campaign);
}

TEST(a_pack_says_what_it_is)
{
    Campaign campaign;
    Error error;
    assert_true(
        load(&campaign, "format = 2\nID = p\nname = A = #1\nauthor =\nversion = 1.0\na\n", &error));
    assert_string_equal(campaign.id, "p");
    assert_string_equal(campaign.name, "A = #1");
    assert_null(campaign.author);
    assert_string_equal(campaign.version, "1.0");
    campaign_free(&campaign);
}

TEST(faults_are_named_with_their_line)
{
    static const char *const CASES[][3] = {
        {"a\n../b\n", "pack/campaign:2:", "not the name of a level"},
        {"/a\n", "pack/campaign:1:", "not the name of a level"},
        {"a\n.level\n", "pack/campaign:2:", "not the name of a level"},
        {"a\nb\na.level\n", "pack/campaign:3:", "line 1 lists it too"},
        {"[One]\n[Two]\na\n", "pack/campaign:1:", "'One' has no levels"},
        {"a\n[Two]\n", "pack/campaign:2:", "'Two' has no levels"},
        {"[One\na\n", "pack/campaign:1:", "not closed"},
        {"title = x\n", "pack/campaign:1:", "unknown key 'title'"},
        {"id = x\na\n", "pack/campaign:1:", "unknown key 'id' (add format = 2"},
        {"format = 1\nAuthor = x\na\n", "pack/campaign:2:", "add format = 2"},
        {"format = 2\nnmae = x\na\n", "pack/campaign:2:", "did you mean 'name'?"},
        {"format = 2\nid = ../x\na\n", "pack/campaign:2:", "the id cannot be"},
        {"format = 2\nid =\na\n", "pack/campaign:2:", "the id cannot be"},
        {"format = 2\nid = x\nid = y\na\n", "pack/campaign:3:", "repeated"},
        {"format = 2\n[One]\na\nname = x\n", "pack/campaign:4:", "above the first heading"},
        {"format = 3\na\n", "pack/campaign:1:", "newer"},
        {"", "pack/campaign:1:", "no levels"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Campaign campaign;
        Error error;
        assert_false(load(&campaign, CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
        assert_contains(error.text, CASES[i][2]);
    }
}

static void list_line(void *lines, const Error *error)
{
    buffer_printf(lines, "%.4s", error->text);
}

TEST(every_fault_is_reported_and_none_leads_to_another)
{
    static const char SOURCE[] = "[One]\n../a\n[Two]\n[Three]\nb\nb\nhue = red\n[Four\nc\n";
    Buffer lines = {0};
    Campaign campaign;
    Error error;
    Text text;
    assert_true(text_decode(&text, "c", SOURCE, sizeof SOURCE - 1, &error));
    assert_false(
        campaign_read(&campaign, &text, &(Faults){&(Reporter){list_line, &lines}, &error}));
    assert_string_equal(buffer_text(&lines), "c:2:c:3:c:6:c:7:c:8:");
    assert_int_equal(campaign.levels.count, 2);
    campaign_free(&campaign);
    text_free(&text);
    buffer_free(&lines);
}

TEST(a_folder_without_one_is_an_error)
{
    Campaign campaign;
    Error error;
    assert_false(campaign_load(&campaign, "pack", &error));
    assert_contains(error.text, "pack/campaign: cannot open");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(levels_are_listed_under_their_chapters),
        scratch_test(a_pack_says_what_it_is),
        scratch_test(faults_are_named_with_their_line),
        scratch_test(every_fault_is_reported_and_none_leads_to_another),
        scratch_test(a_folder_without_one_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
