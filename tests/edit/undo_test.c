/* Seeded random edits, undone, give each of the game's levels back byte for byte. */
#include "random_edits.h"
#include "support/check.h"
#include "support/scratch.h"

#include "data/campaign.h"
#include "edit/draft.h"

enum { EDITS = 40 };

static Catalog catalog;

static uint64_t hash_of(const Document *document)
{
    Buffer bytes = {0};
    document_write(document, &bytes);
    uint64_t hash = draft_hash(&bytes);
    buffer_free(&bytes);
    return hash;
}

/* Every state on the way must come back, in both directions. */
static void edit_and_undo(const Buffer *original, uint64_t seed)
{
    Document document;
    document_open(&document, original);
    Random random = random_stream(seed, 0);
    Cell size = grid_size(&document), place;
    uint64_t states[EDITS + 1] = {hash_of(&document)};
    for (int i = 0; i < EDITS; i++) {
        random_edit(&document, &catalog, size, &random);
        if (i % 7 == 6)
            document_undo(&document, &place);
        states[document.done] = hash_of(&document);
    }
    int last = document.done;
    assert_in_range(last, EDITS / 3, EDITS);
    assert_true(states[last] != states[0]);
    while (document_undo(&document, &place))
        assert_true(hash_of(&document) == states[document.done]);
    Buffer bytes = {0};
    document_write(&document, &bytes);
    assert_int_equal(bytes.length, original->length);
    assert_memory_equal(bytes.data, original->data, bytes.length);
    while (document.done < last && document_redo(&document, &place))
        assert_true(hash_of(&document) == states[document.done]);
    assert_int_equal(document.done, last);
    buffer_free(&bytes);
    document_close(&document);
}

/* With a byte-order mark, padded lines that end in CR LF, and no end to the last. */
static Buffer as_windows_has_it(const char *text)
{
    Buffer bytes = {0};
    buffer_puts(&bytes, "\xef\xbb\xbf");
    for (; text[1]; text++)
        buffer_add(&bytes, *text == '\n' ? "  \r\n" : text, *text == '\n' ? 4 : 1);
    return bytes;
}

TEST(every_level_of_the_campaign)
{
    char *folder = source_path("levels");
    Campaign campaign;
    assert_true(campaign_load(&campaign, folder, &(Error){0}));
    catalog = catalog_load(&(RunOptions){0}, &(LevelFile){campaign.levels.items[0].path});
    for (int i = 0; i < campaign.levels.count; i++) {
        char *text = scratch_read(campaign.levels.items[i].path);
        Buffer windows = as_windows_has_it(text);
        edit_and_undo(&(Buffer){text, strlen(text)}, (uint64_t)i);
        edit_and_undo(&windows, 1000 + (uint64_t)i);
        buffer_free(&windows);
        free(text);
    }
    catalog_free(&catalog);
    campaign_free(&campaign);
    free(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_level_of_the_campaign)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
