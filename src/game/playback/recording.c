#include "game/playback/recording.h"

#include "game/app/app.h"
#include "game/playback/replay_folder.h"

static int recorded_ticks(const Recording *recording)
{
    return recording->frame->recording ? replay_total_ticks(recording->frame->recording) : 0;
}

void recording_start(Recording *recording, const Session *session)
{
    *recording = (Recording){.frame = &session->frame};
    recording->saved_ticks = recorded_ticks(recording);
}

static void save(Recording *recording, App *app)
{
    if (recorded_ticks(recording) == recording->saved_ticks || app->options.screenshot) {
        return;
    }
    Error error;
    if (replay_folder_save(app->data_dir, recording->frame->recording, recording->file, &error)) {
        recording->saved_ticks = recorded_ticks(recording);
        app_trace(app, "saved replay %s", recording->file);
    } else {
        char path[PATH_SIZE];
        replay_folder_path(path, app->data_dir, recording->file);
        app_notice_unsaved(app, path, &error);
    }
}

void recording_follow(Recording *recording, App *app)
{
    const MatchState *match = recording->frame->confirmed;
    if (match->world.is_over && match->score.rounds != recording->saved_rounds) {
        recording->saved_rounds = match->score.rounds;
        save(recording, app);
    }
}

void recording_finish(Recording *recording, App *app)
{
    save(recording, app);
}
