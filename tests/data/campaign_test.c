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

TEST(a_bonus_level_has_no_number_and_is_never_next)
{
    Campaign campaign;
    Error error;
    assert_true(load(&campaign,
                     "format = 2\n[One]\na\n Bonus = high noon.level\n gems = 7\nb\n"
                     "[Two]\nc\n[Three]\nd\nbonus = e\ngems = 0\n",
                     &error));
    const Chapter *chapters = campaign.chapters.items;
    assert_true(campaign.levels.count == 6 && campaign.numbered == 4);
    assert_true(chapters[0].bonus == 1 && chapters[0].bonus_gems == 7 && chapters[0].count == 3);
    assert_true(!chapters[1].bonus && chapters[2].bonus == 5);
    assert_string_equal(campaign.levels.items[1].path, "pack/high noon.level");
    assert_int_equal(campaign_find_typed(&campaign, "high noon"), 1);
    assert_int_equal(campaign_find_typed(&campaign, "2"), 2);
    assert_int_equal(campaign_find_typed(&campaign, "0"), -1);
    assert_int_equal(campaign_find_typed(&campaign, "5"), -1);
    assert_int_equal(campaign_next(&campaign, 0), 2);
    assert_int_equal(campaign_next(&campaign, 4), -1);
    campaign_free(&campaign);
}

TEST(lines_of_story_run_on_into_paragraphs)
{
    Campaign campaign;
    Error error;
    assert_true(
        load(&campaign,
             "format = 2\nstory =\nstory = Once,\n[One]\nstory = 1 = #1.\nstory =\nstory =\n"
             "story = Then.\na\n[Two]\nb\nending = So\nending = there.\nending =\n",
             &error));
    const Story *story = &campaign.chapters.items[0].story;
    assert_string_equal(story->text.data, "Once, 1 = #1.\n\nThen.");
    assert_int_equal(story->line, 3);
    assert_int_equal(campaign.chapters.items[1].story.text.length, 0);
    assert_string_equal(campaign.ending.text.data, "So there.");
    campaign_free(&campaign);
    char *endless = string_format("format = 2\na\nstory = a\nstory = %0*d\n", STORY_MAX_BYTES, 0);
    assert_false(load(&campaign, endless, &error));
    assert_contains(error.text, "pack/campaign:4: column 1: this story is too long");
    free(endless);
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
        {"format = 2\nnmae = x\na\n", "pack/campaign:2:", "did you mean 'name'?"},
        {"format = 2\nid = ../x\na\n", "pack/campaign:2:", "the id cannot be"},
        {"format = 2\nid =\na\n", "pack/campaign:2:", "the id cannot be"},
        {"format = 2\nid = x\nid = y\na\n", "pack/campaign:3:", "repeated"},
        {"format = 2\n[One]\na\nname = x\n", "pack/campaign:4:", "above the first heading"},
        {"format = 2\na\nbonus = b\n", "pack/campaign:3:", "add gems = NUMBER"},
        {"format = 2\na\nbonus = b\n[Two]\nc\n", "pack/campaign:3:", "add gems = NUMBER"},
        {"format = 2\na\ngems = 1\n", "pack/campaign:3:", "open nothing"},
        {"format = 2\na\nbonus = b\ngems = -1\n", "pack/campaign:4:", "gems"},
        {"format = 2\nbonus = b\ngems = 1\na\n", "pack/campaign:2:", "too soon"},
        {"format = 2\na\n[Two]\nbonus = b\ngems = 1\n", "pack/campaign:4:", "too soon"},
        {"format = 2\na\nbonus = a\ngems = 1\n", "pack/campaign:3:", "line 2 lists it too"},
        {"format = 2\na\nbonus = ../b\ngems = 1\n", "pack/campaign:3:", "not the name of a level"},
        {"format = 2\na\nbonus = b\ngems = 1\nbonus = c\n", "pack/campaign:5:", "repeated"},
        {"format = 4\na\n", "pack/campaign:1:", "newer"},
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
        scratch_test(a_bonus_level_has_no_number_and_is_never_next),
        scratch_test(lines_of_story_run_on_into_paragraphs),
        scratch_test(faults_are_named_with_their_line),
        scratch_test(every_fault_is_reported_and_none_leads_to_another),
        scratch_test(a_folder_without_one_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
