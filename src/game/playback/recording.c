#include "game/playback/recording.h"

#include "game/app/app.h"
#include "game/playback/replay_folder.h"

#include <time.h>

void recording_start(Recording *recording, const Match *match)
{
    *recording = (Recording){.is_running = true};
    replay_init(&recording->replay, &match->lineup, &match->rules, (int64_t)time(NULL));
}

void recording_resume(Recording *recording, const Match *match, const Replay *past, int round)
{
    recording_start(recording, match);
    int64_t now = recording->replay.date;
    recording->is_running =
        replay_copy_until(&recording->replay, past, round, &match->arbiter.world);
    recording->replay.lineup = match->lineup;
    recording->replay.date = now;
}

void recording_add_round(Recording *recording, const Match *match, const char *map_id)
{
    recording->is_running =
        recording->is_running &&
        replay_record_round(&recording->replay, &match->map, map_id, match_round_seed(match));
}

static void save(Recording *recording, App *app)
{
    if (!recording->has_unsaved_ticks || app->options.screenshot) {
        return;
    }
    Error error;
    if (replay_folder_save(app->data_dir, &recording->replay, recording->file, &error)) {
        recording->has_unsaved_ticks = false;
        app_trace(app, "saved replay %s", recording->file);
    } else {
        char path[PATH_SIZE];
        replay_folder_path(path, app->data_dir, recording->file);
        app_notice_unsaved(app, path, &error);
    }
}

void recording_add_tick(Recording *recording, App *app, const Match *match)
{
    const Arbiter *arbiter = &match->arbiter;
    recording->is_running =
        recording->is_running &&
        replay_record_tick(&recording->replay, arbiter->inputs, &arbiter->world);
    recording->has_unsaved_ticks = recording->has_unsaved_ticks || recording->is_running;
    if (arbiter->world.is_over) {
        save(recording, app);
    }
}

void recording_finish(Recording *recording, App *app)
{
    save(recording, app);
    replay_free(&recording->replay);
    *recording = (Recording){0};
}
