#include "data/campaign.h"

#include "base/field.h"
#include "base/file.h"
#include "data/level_file.h"

#include <string.h>

#define EXTENSION ".level"

enum { FORMAT, STORY, ENDING, BONUS, GEMS };

/* Those without a name above are the header's strings. */
static const Field FIELDS[] = {
    [FORMAT] = {.name = "format", .type = FIELD_OTHER},
    [STORY] = {"story", FIELD_OTHER},
    [ENDING] = {"ending", FIELD_OTHER},
    [BONUS] = {"bonus", FIELD_OTHER},
    [GEMS] = {"gems", FIELD_WHOLE, offsetof(Chapter, bonus_gems), 0, 1000000},
    {"id", FIELD_OTHER, offsetof(Campaign, id)},
    {"name", FIELD_OTHER, offsetof(Campaign, name)},
    {"author", FIELD_OTHER, offsetof(Campaign, author)},
    {"version", FIELD_OTHER, offsetof(Campaign, version)},
    {0},
};

typedef struct {
    Campaign *campaign;
    Reader reader;
    int lines[FIELD_TABLE_MAX]; /* that set each; for BONUS and GEMS, in this chapter */
    bool past_header;
    int empty_chapter_line; /* of the last heading, until a line under it tries to name a level */
    Story prologue;         /* until there is a chapter to take it */
} Parser;

static char *without_extension(const char *name)
{
    char *bare = memory_string(name);
    if (name_ends_with(bare, EXTENSION))
        bare[strlen(bare) - strlen(EXTENSION)] = '\0';
    return bare;
}

int campaign_find(const Campaign *campaign, const char *name)
{
    char *bare = without_extension(name);
    int index = campaign->levels.count - 1;
    while (index >= 0 && strcmp(campaign->levels.items[index].name, bare) != 0)
        index--;
    free(bare);
    return index;
}

int campaign_find_typed(const Campaign *campaign, const char *typed)
{
    int index = campaign_find(campaign, typed);
    uint64_t number;
    if (index < 0 && unsigned_parse(typed, 10, &number) && number)
        for (int i = 0; i < campaign->levels.count; i++)
            if ((uint64_t)campaign->levels.items[i].number == number)
                return i;
    return index;
}

const Chapter *campaign_chapter(const Campaign *campaign, int index)
{
    return &campaign->chapters.items[campaign->levels.items[index].chapter];
}

int campaign_next(const Campaign *campaign, int index)
{
    while (++index < campaign->levels.count)
        if (campaign->levels.items[index].number)
            return index;
    return -1;
}

static bool close_chapter(const Parser *parser, Error *error)
{
    const Campaign *campaign = parser->campaign;
    const char *path = parser->reader.path;
    if (parser->empty_chapter_line)
        return FAIL(error, (Place){path, parser->empty_chapter_line, 0},
                    "the chapter '%.70s' has no levels (list some under it, or remove it)",
                    LIST_LAST(campaign->chapters).title);
    if (parser->lines[BONUS] && !parser->lines[GEMS])
        return FAIL(
            error, (Place){path, parser->lines[BONUS], 0},
            "nothing says how many gems open this bonus level (add gems = NUMBER below it)");
    return true;
}

static bool open_chapter(Parser *parser, const char *title, Error *error)
{
    Campaign *campaign = parser->campaign;
    bool closed = close_chapter(parser, error);
    parser->empty_chapter_line = parser->reader.number;
    parser->lines[BONUS] = parser->lines[GEMS] = 0;
    LIST_PUSH(campaign->chapters,
              (Chapter){memory_string(title), campaign->levels.count, .story = parser->prologue});
    parser->prologue = (Story){0};
    return closed;
}

static bool check_level(const Parser *parser, const char *written, const char *name, Error *error)
{
    const Campaign *campaign = parser->campaign;
    Place place = reader_place(&parser->reader, NULL);
    if (!name_is_plain(name))
        return FAIL(
            error, place,
            "'%.70s' is not the name of a level (write up to %d characters, with no folder)",
            written, NAME_MAX_LENGTH);
    int earlier = campaign_find(campaign, written);
    if (earlier >= 0)
        return FAIL(error, place, "'%s' is repeated: line %d lists it too (keep one)", name,
                    campaign->levels.items[earlier].line);
    if (campaign->levels.count == CAMPAIGN_MAX_LEVELS)
        return FAIL(error, place, "too many levels (the limit is %d)", CAMPAIGN_MAX_LEVELS);
    return true;
}

/* To the last chapter, and without a number. */
static bool add_level(Parser *parser, const char *written, Error *error)
{
    Campaign *campaign = parser->campaign;
    char *name = without_extension(written);
    if (!check_level(parser, written, name, error)) {
        free(name);
        return false;
    }
    char *folder = path_folder(parser->reader.path), *file = string_format("%s" EXTENSION, name);
    LIST_PUSH(campaign->levels,
              (CampaignLevel){name, path_join(folder, file), campaign->chapters.count - 1,
                              .line = parser->reader.number});
    LIST_LAST(campaign->chapters).count++;
    free(file);
    free(folder);
    return true;
}

static bool read_level(Parser *parser, Error *error)
{
    Campaign *campaign = parser->campaign;
    if (!campaign->chapters.count)
        open_chapter(parser, "", error);
    parser->empty_chapter_line = 0;
    if (!add_level(parser, parser->reader.line, error))
        return false;
    LIST_LAST(campaign->levels).number = ++campaign->numbered;
    return true;
}

static bool read_bonus(Parser *parser, const Entry *entry, Error *error)
{
    Campaign *campaign = parser->campaign;
    if (!campaign->chapters.count || parser->empty_chapter_line)
        return FAIL(error, entry->key_place,
                    "'bonus' comes too soon (put it below the levels whose gems open it)");
    if (!add_level(parser, entry->value, error))
        return false;
    LIST_LAST(campaign->chapters).bonus = campaign->levels.count - 1;
    return true;
}

static bool read_gems(const Parser *parser, const Entry *entry, Error *error)
{
    const Campaign *campaign = parser->campaign;
    if (!parser->lines[BONUS])
        return FAIL(error, entry->key_place,
                    "these gems open nothing (put bonus = LEVEL above this line)");
    Chapter *chapter = campaign->chapters.count ? &LIST_LAST(campaign->chapters) : &(Chapter){0};
    return field_parse(&FIELDS[GEMS], chapter, entry->value, entry->value_place, error);
}

static Story *story_in_hand(Parser *parser)
{
    const Campaign *campaign = parser->campaign;
    return campaign->chapters.count ? &LIST_LAST(campaign->chapters).story : &parser->prologue;
}

/* Lines run on, and an empty one ends a paragraph. */
static bool read_story(Story *story, const Entry *entry, Error *error)
{
    Buffer *text = &story->text;
    if (text->length + strlen(entry->value) > STORY_MAX_BYTES)
        return FAIL(error, entry->key_place, "this story is too long (the limit is %d bytes)",
                    STORY_MAX_BYTES);
    if (!text->length)
        story->line = entry->key_place.line;
    else if (*entry->value)
        buffer_puts(text, story->paused ? "\n\n" : " ");
    buffer_puts(text, entry->value);
    story->paused = !*entry->value;
    return true;
}

static bool read_string(const Parser *parser, const Field *field, const Entry *entry, Error *error)
{
    char **string = (void *)((char *)parser->campaign + field->offset);
    if (parser->past_header)
        return FAIL(error, entry->key_place, "'%s' comes too late (put it above the first heading)",
                    field->name);
    if (string == &parser->campaign->id && !name_is_plain(entry->value))
        return FAIL(error, entry->value_place,
                    "the id cannot be '%.70s' (use 1 to %d bytes, with no slash or leading dot)",
                    entry->value, NAME_MAX_LENGTH);
    if (string == &parser->campaign->id)
        parser->campaign->id_line = entry->key_place.line;
    if (*entry->value)
        *string = memory_string(entry->value);
    return true;
}

static bool read_entry(Parser *parser, Error *error)
{
    Campaign *campaign = parser->campaign;
    Entry entry;
    if (!reader_entry(&parser->reader, &entry, error))
        return false;
    const Field *field = field_find(FIELDS, entry.key);
    if (!field) {
        Guess guess = field_guess(FIELDS, entry.key);
        return FAIL(error, entry.key_place, "unknown key '%.40s' (%s)", entry.key,
                    guess_advice(&guess, ""));
    }
    ptrdiff_t row = field - FIELDS;
    if (row != STORY && row != ENDING && !entry_once(&entry, &parser->lines[row], error))
        return false;
    switch (row) {
    case FORMAT: return entry_format(&entry, FORMAT_NEWEST, &(int){0}, error);
    case STORY: return read_story(story_in_hand(parser), &entry, error);
    case ENDING: return read_story(&campaign->ending, &entry, error);
    case BONUS: return read_bonus(parser, &entry, error);
    case GEMS: return read_gems(parser, &entry, error);
    default: return read_string(parser, field, &entry, error);
    }
}

static bool read_line(Parser *parser, Error *error)
{
    Reader *reader = &parser->reader;
    const char *title = reader_heading(reader);
    parser->past_header |= title != NULL;
    if (title)
        return open_chapter(parser, title, error);
    if (*reader->line == '[')
        return FAIL(error, reader_place(reader, NULL),
                    "this heading is not closed (end the line with ']')");
    return strchr(reader->line, '=') ? read_entry(parser, error) : read_level(parser, error);
}

bool campaign_read(Campaign *campaign, const Text *text, Faults *faults)
{
    *campaign = (Campaign){0};
    Parser parser = {.campaign = campaign, .reader = reader_open(text)};
    while (faults_allow_more(faults) && reader_next(&parser.reader))
        faults_note(faults, read_line(&parser, faults->error));
    if (faults_allow_more(faults))
        faults_note(faults, close_chapter(&parser, faults->error));
    if (!faults->count && !campaign->levels.count)
        faults_note(faults, FAIL(faults->error, reader_place(&parser.reader, NULL),
                                 "the campaign has no levels (list them one to a line)"));
    buffer_free(&parser.prologue.text);
    reader_close(&parser.reader);
    return !faults->count;
}

bool campaign_parse(Campaign *campaign, const Text *text, Error *error)
{
    bool read = campaign_read(campaign, text, &(Faults){.error = error});
    if (!read)
        campaign_free(campaign);
    return read;
}

bool campaign_load(Campaign *campaign, const char *folder, Error *error)
{
    *campaign = (Campaign){0};
    char *path = path_join(folder, "campaign");
    Text text = {0};
    bool loaded = text_load(&text, path, error) && campaign_parse(campaign, &text, error);
    text_free(&text);
    free(path);
    return loaded;
}

static void ignore(void *context, const Error *error)
{
    (void)context;
    (void)error;
}

Campaign campaign_beside(const char *path)
{
    Campaign campaign = {0};
    char *folder = path_folder(path), *file = path_join(folder, "campaign");
    Text text = {0};
    Error error;
    if (path_is_file(file) && text_load(&text, file, &error))
        campaign_read(&campaign, &text, &(Faults){&(Reporter){ignore}, &error});
    text_free(&text);
    free(file);
    free(folder);
    return campaign;
}

Level *campaign_read_level(const Campaign *campaign, int index)
{
    const char *path = campaign->levels.items[index].path;
    Text text = {0};
    Error ignored;
    bool loaded = path_is_file(path) && text_load(&text, path, &ignored);
    Level *level = loaded ? level_parse(&text, &ignored) : NULL;
    text_free(&text);
    return level;
}

void campaign_free(Campaign *campaign)
{
    free(campaign->id);
    free(campaign->name);
    free(campaign->author);
    free(campaign->version);
    LIST_EACH (CampaignLevel, level, campaign->levels) {
        free(level->name);
        free(level->path);
    }
    LIST_EACH (Chapter, chapter, campaign->chapters) {
        free(chapter->title);
        buffer_free(&chapter->story.text);
    }
    buffer_free(&campaign->ending.text);
    LIST_FREE(campaign->levels);
    LIST_FREE(campaign->chapters);
    *campaign = (Campaign){0};
}
