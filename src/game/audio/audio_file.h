/* Loads the files under assets/audio. One that fails gives NULL and is named on standard error. */
#ifndef SOAK_AUDIO_AUDIO_FILE_H
#define SOAK_AUDIO_AUDIO_FILE_H

#include <SDL_mixer.h>

Mix_Chunk *audio_file_effect(const char *assets_dir, const char *name);
Mix_Music *audio_file_music(const char *assets_dir, const char *name);

#endif
