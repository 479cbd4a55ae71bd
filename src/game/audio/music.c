#include "game/audio/music.h"

#include "game/audio/audio_file.h"

#define FADE_OUT_MS 200.0f
#define FADE_IN_MS 600.0f

void music_stop(Music *music)
{
    if (music->stream) {
        Mix_FreeMusic(music->stream);
    }
    music->stream = NULL;
}

static void apply_volume(const Music *music)
{
    Mix_VolumeMusic((int)((float)music->volume * music->fade));
}

static void start_wanted(Music *music, const char *assets_dir, bool hushed)
{
    music_stop(music);
    SDL_strlcpy(music->current, music->wanted, sizeof music->current);
    if (music->current[0] == '\0') {
        return;
    }
    music->stream = audio_file_music(assets_dir, music->current);
    music->fade = hushed ? 0.0f : 1.0f;
    apply_volume(music);
    /* A loop starts in full swing, so a short rise keeps it from clicking in. */
    if (music->stream) {
        Mix_FadeInMusic(music->stream, -1, 30);
    }
}

void music_update(Music *music, const char *assets_dir, int elapsed_ms, bool hushed)
{
    bool changing = SDL_strcmp(music->wanted, music->current) != 0;
    float speed = changing || hushed ? -1.0f / FADE_OUT_MS : 1.0f / FADE_IN_MS;
    float fade = music->fade + speed * (float)elapsed_ms;
    music->fade = SDL_clamp(fade, 0.0f, 1.0f);
    if (changing && (!music->stream || music->fade <= 0.0f)) {
        start_wanted(music, assets_dir, hushed);
    }
    apply_volume(music);
    if (music->paused) {
        Mix_PauseMusic();
    } else {
        Mix_ResumeMusic();
    }
}
