#include "game/audio/audio_file.h"

#include <stdio.h>

#include "common/path.h"

static void report_failure(const char *path)
{
    (void)fprintf(stderr, "soakabout: cannot load %s: %s\n", path, Mix_GetError());
}

Mix_Chunk *audio_file_effect(const char *assets_dir, const char *name)
{
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/audio/effects/%s.ogg", assets_dir, name);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    Mix_Chunk *effect = file ? Mix_LoadWAV_RW(file, 1) : NULL;
    if (!effect) {
        report_failure(path);
    }
    return effect;
}

Mix_Music *audio_file_music(const char *assets_dir, const char *name)
{
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/audio/music/%s.ogg", assets_dir, name);
    Mix_Music *music = Mix_LoadMUS(path);
    if (!music) {
        report_failure(path);
    }
    return music;
}
