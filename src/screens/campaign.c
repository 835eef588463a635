#include "screens/campaign.h"

#include "base/file.h"
#include "data/level_file.h"
#include "screens/screens.h"
#include "view/label.h"
#include "view/poster.h"

#include <inttypes.h>

/* A player who is stuck may go on: so many levels that are not yet won are open. */
enum { OPEN_LEVELS = 2 };

char *tour_key(const LevelFile *file)
{
    char *stem = path_stem(file->path);
    if (file->installed)
        return stem;
    char *whole = realpath(file->path, NULL);
    char *key = string_format("%.60s-%08" PRIx32, stem,
                              (uint32_t)hash_string(0, whole ? whole : file->path));
    free(whole);
    free(stem);
    return key;
}

static LevelFile file_at(const Tour *tour, int index)
{
    return (LevelFile){tour->campaign.levels.items[index].path, tour->installed};
}

static Record record_at(const Tour *tour, int index)
{
    LevelFile file = file_at(tour, index);
    char *key = tour_key(&file);
    Record record = progress_record(tour->progress, key);
    free(key);
    return record;
}

After tour_play(Ui *ui, Progress *progress, const Offer *offer, Run *run)
{
    After after = AFTER_AGAIN;
    for (; after == AFTER_AGAIN; run = NULL) {
        Error error;
        if (!run)
            run = run_open(&ui->options->run, &offer->file, NULL, &error);
        if (!run) {
            ui_tell(ui, &error);
            ui->failed = true;
        }
        ui_show_messages(ui);
        after = run ? play_level(ui, progress, offer, run) : AFTER_LEAVE;
    }
    return after;
}

static void draw_ending(void *context, Canvas *canvas, const Menu *menu)
{
    (void)context;
    poster_ending(canvas, menu);
}

static void ending(const Tour *tour)
{
    int count = tour->campaign.levels.count, won = 0, gems = 0, ticks = 0;
    for (int i = 0; i < count; i++) {
        Record record = record_at(tour, i);
        won += record.won;
        gems += record.gems;
        ticks = int_min(ticks + record.ticks, TAPE_MAX_TICKS);
    }
    char *body = string_format("%s\n%d of %d levels, %d gems, best times %s in all.",
                               tour->installed ? "The Warden is down, and the gate stands open."
                                               : "That was the last level.",
                               won, count, gems, label_time(ticks).text);
    Menu menu = {
        .title = "The End", .body = body, .items = &(MenuItem){.label = "Ride on"}, .count = 1};
    ui_choose(tour->ui, &menu, &(Backdrop){.draw = draw_ending});
    free(body);
}

int tour_from(Tour *tour, int index, Run *run)
{
    for (;; index++, run = NULL) {
        Offer offer = {file_at(tour, index), NULL, index + 1,
                       index + 1 < tour->campaign.levels.count};
        offer.key = tour_key(&offer.file);
        After after = tour_play(tour->ui, tour->progress, &offer, run);
        free(offer.key);
        if (after == AFTER_NEXT && !offer.has_next)
            ending(tour);
        if (after != AFTER_NEXT || !offer.has_next)
            return index;
    }
}

/* The level-select list, and the strings that its items point to. */
typedef struct {
    LIST(MenuItem) items;
    IndexList levels; /* of each item, or -1 */
    LIST(char *) strings;
} Listing;

static const char *keep(Listing *listing, char *string)
{
    return LIST_PUSH(listing->strings, string);
}

static MenuItem describe(Listing *listing, const Tour *tour, int index)
{
    const CampaignLevel *entry = &tour->campaign.levels.items[index];
    Record record = record_at(tour, index);
    Text text = {0};
    Error ignored; /* it is shown when the level is chosen */
    Level *level = text_load(&text, entry->path, &ignored) ? level_parse(&text, &ignored) : NULL;
    MenuItem item = {.label = keep(listing, string_format("%2d  %s", index + 1,
                                                          level ? level->name : entry->name)),
                     .done = record.won};
    if (record.ticks)
        item.value = keep(listing, memory_string(label_time(record.ticks).text));
    if (level && level->gems.count)
        item.detail = keep(listing, string_format("$ %d/%d", record.gems, level->gems.count));
    level_free(level);
    text_free(&text);
    return item;
}

/* The level that was chosen, or -1. */
static int select_level(const Tour *tour, int current)
{
    const Options *options = tour->ui->options;
    Listing listing = {0};
    Menu menu = {.title = "Levels", .footer = "* won   esc goes back"};
    int not_won = 0;
    LIST_EACH (const Chapter, chapter, tour->campaign.chapters) {
        if (*chapter->title) {
            LIST_PUSH(listing.items, (MenuItem){.label = chapter->title, .heading = true});
            LIST_PUSH(listing.levels, -1);
        }
        for (int index = chapter->first; index < chapter->first + chapter->count; index++) {
            MenuItem item = describe(&listing, tour, index);
            item.disabled =
                !item.done && ++not_won > OPEN_LEVELS && !options->run.guest && !options->debug;
            if (item.disabled)
                item.value = "locked";
            if (index <= current && !item.disabled)
                menu.selected = listing.items.count;
            LIST_PUSH(listing.items, item);
            LIST_PUSH(listing.levels, index);
        }
    }
    menu.items = listing.items.items;
    menu.count = listing.items.count;
    int chosen = ui_choose(tour->ui, &menu, &PLAIN_BACKDROP);
    int level = chosen < 0 || !listing.levels.items ? -1 : listing.levels.items[chosen];
    LIST_EACH (char *, string, listing.strings)
        free(*string);
    free(listing.strings.items);
    free(listing.levels.items);
    free(listing.items.items);
    return level;
}

static int first_not_won(const Tour *tour)
{
    for (int index = 0; index < tour->campaign.levels.count; index++)
        if (!record_at(tour, index).won)
            return index;
    return 0;
}

static void draw_title(void *context, Canvas *canvas, const Menu *menu)
{
    (void)context;
    poster_title(canvas, menu);
}

void tour_title(Tour *tour)
{
    enum { PLAY, LEVELS, OPTIONS, HELP, QUIT };
    Ui *ui = tour->ui;
    MenuItem items[] = {[PLAY] = {0},
                        [LEVELS] = {.label = "Levels"},
                        [OPTIONS] = {.label = "Options"},
                        [HELP] = {.label = "Help"},
                        [QUIT] = {.label = "Quit"}};
    Menu menu = {.items = items, .count = COUNT_OF(items)};
    ui_show_messages(ui);
    while (!ui->quitting) {
        int level = first_not_won(tour);
        items[PLAY].label = level ? "Continue" : "Play";
        Pick pick = ui_pick(ui, &menu, &(Backdrop){.draw = draw_title});
        int chosen = pick.kind == PICK_CHOSEN ? menu.selected : -1;
        if (chosen == PLAY)
            tour_from(tour, level, NULL);
        while (chosen == LEVELS && (level = select_level(tour, level)) >= 0)
            level = tour_from(tour, level, NULL);
        if (chosen == OPTIONS)
            screen_options(ui, &PLAIN_BACKDROP);
        if (chosen == HELP || (pick.kind == PICK_OTHER && pick.action == ACTION_HELP))
            screen_help(ui, &PLAIN_BACKDROP);
        ui->quitting |= chosen == QUIT;
    }
}
