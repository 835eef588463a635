/* The targets for files that are only read, or read and written back. */
#include "fuzz/targets.h"

#include "base/names.h"
#include "data/campaign.h"
#include "data/config.h"
#include "data/records.h"
#include "data/replay.h"
#include "input/keymap.h"

#include <string.h>

/* Parses the bytes and writes out what they held. */
typedef bool Rewrite(const Text *text, Buffer *out, Error *error);

static bool rewrite_bytes(Rewrite *rewrite, const void *bytes, size_t size, Buffer *out)
{
    Text text;
    Error error;
    if (!fuzz_decode(&text, bytes, size))
        return false;
    bool parsed = rewrite(&text, out, &error) || fuzz_refused(&error);
    text_free(&text);
    return parsed;
}

/* Whatever the game writes, it must read back as the same. */
static bool round_trip(Rewrite *rewrite, const uint8_t *bytes, size_t size)
{
    Buffer first = {0}, second = {0};
    bool parsed = rewrite_bytes(rewrite, bytes, size, &first);
    if (parsed) {
        REQUIRE(rewrite_bytes(rewrite, buffer_text(&first), first.length, &second));
        REQUIRE(strcmp(buffer_text(&first), buffer_text(&second)) == 0);
    }
    buffer_free(&first);
    buffer_free(&second);
    return parsed;
}

static bool rewrite_replay(const Text *text, Buffer *out, Error *error)
{
    Replay replay;
    if (!replay_parse(&replay, text, error))
        return false;
    if (replay.level.data) {
        Physics physics = physics_preset(PRESET_DEFAULT);
        replay_apply_physics(&replay, &physics);
        /* Each reading wraps the level's name in the replay's. */
        free(replay.level.path);
        replay.level.path = memory_string("any.level");
        replay_write(&replay, &physics, out);
    } else {
        tape_write(&replay.tape, out);
    }
    replay_free(&replay);
    return true;
}

static bool rewrite_save(const Text *text, Buffer *out, Error *error)
{
    Records records;
    if (!records_parse(&records, text, error))
        return false;
    records_write(&records, out);
    records_free(&records);
    return true;
}

static bool rewrite_config(const Text *text, Buffer *out, Error *error)
{
    Config config;
    if (!config_parse(&config, text, error))
        return false;
    for (const Field *field = CONFIG_FIELDS; field->name; field++)
        if (field->type != FIELD_OTHER)
            field_write(field, &config, out);
    Keymap keymap = keymap_default();
    bool bound = true;
    LIST_EACH (const ConfigBinding, binding, config.bindings)
        bound = bound &&
                keymap_bind(&keymap, binding->action, binding->keys, binding->keys_place, error);
    config_free(&config);
    return bound;
}

static bool rewrite_campaign(const Text *text, Buffer *out, Error *error)
{
    Campaign campaign;
    if (!campaign_parse(&campaign, text, error))
        return false;
    LIST_EACH (const CampaignLevel, level, campaign.levels) {
        REQUIRE(!strchr(level->name, '/'));
        buffer_printf(out, "%s.level\n", level->name);
    }
    LIST_EACH (const Chapter, chapter, campaign.chapters) {
        REQUIRE(chapter->count > 0 && campaign.levels.items[chapter->first].number);
        REQUIRE(!chapter->bonus || !campaign.levels.items[chapter->bonus].number);
    }
    campaign_free(&campaign);
    return true;
}

bool fuzz_replay(const uint8_t *bytes, size_t size)
{
    return round_trip(rewrite_replay, bytes, size);
}

bool fuzz_save(const uint8_t *bytes, size_t size)
{
    return round_trip(rewrite_save, bytes, size);
}

bool fuzz_config(const uint8_t *bytes, size_t size)
{
    return round_trip(rewrite_config, bytes, size);
}

bool fuzz_campaign(const uint8_t *bytes, size_t size)
{
    return round_trip(rewrite_campaign, bytes, size);
}
