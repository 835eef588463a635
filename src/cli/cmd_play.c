/* `gulch` and `gulch play`. Whatever can be wrong is found before the screen is taken. */
#include "cli/commands.h"

#include "base/file.h"
#include "screens/campaign.h"

#include <unistd.h>

static bool take_screen(Tour *tour, Error *error)
{
    const char *record = tour->ui->options->record;
    char *folder = record ? path_folder(record) : NULL;
    bool recordable = !record || (!path_is_folder(record) &&
                                  access(path_exists(record) ? record : folder, W_OK) == 0);
    free(folder);
    if (!recordable)
        return FAIL(error, (Place){.file = record},
                    "cannot write here (give --record a file in a folder that you can write to)");
    if (!ui_show(tour->ui, error))
        return false;
    char *saves = folders_saves(&tour->ui->options->run);
    tour->progress = progress_open(saves, ui_reporter(tour->ui));
    free(saves);
    return true;
}

static bool load_installed(Tour *tour, Error *error)
{
    char *folder = folders_installed("levels");
    tour->installed = true;
    bool loaded = campaign_load(&tour->campaign, folder, error);
    free(folder);
    return loaded;
}

static bool play_one(Tour *tour, const char *name, Error *error)
{
    Offer offer = {0};
    if (!folders_find_level(&tour->ui->options->run, name, &offer.file, error))
        return false;
    Run *run = run_open(&tour->ui->options->run, &offer.file, NULL, error);
    bool ready =
        run && (!offer.file.installed || load_installed(tour, error)) && take_screen(tour, error);
    if (!ready) {
        for (int i = 0; run && i < run->faults.count; i++)
            ui_tell(tour->ui, &run->faults.items[i]);
        run_close(run);
    } else if (offer.file.installed) {
        tour_from(tour, campaign_find(&tour->campaign, path_name(offer.file.path)), run);
    } else {
        offer.key = tour_key(&offer.file);
        tour_play(tour->ui, tour->progress, &offer, run);
    }
    free(offer.key);
    free(offer.file.path);
    return ready;
}

static bool play(Tour *tour, Error *error)
{
    const Options *options = tour->ui->options;
    const char *name = options->operands.count ? options->operands.items[0] : NULL;
    if (name && (options->run.guest || !path_is_folder(name)))
        return play_one(tour, name, error);
    bool loaded = name ? campaign_load(&tour->campaign, name, error) : load_installed(tour, error);
    if (!loaded || !take_screen(tour, error))
        return false;
    tour_title(tour);
    return true;
}

int cmd_play(const Options *options)
{
    Ui ui;
    Tour tour = {.ui = &ui};
    Error error;
    if (!ui_open(&ui, options, &error) || !play(&tour, &error))
        ui_fail(&ui, &error);
    if (tour.progress)
        progress_close(tour.progress);
    campaign_free(&tour.campaign);
    return ui_close(&ui);
}
