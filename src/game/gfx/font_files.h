/* Where fonts are looked for: first those that a package bundles in the assets folder, then the
 * ones that the game is designed with, then each system's own. */
#ifndef SOAK_GFX_FONT_FILES_H
#define SOAK_GFX_FONT_FILES_H

#include <SDL_ttf.h>

typedef enum { FACE_LATIN, FACE_CJK, FACE_COUNT } Face;

/* Each returns the first font of that kind that opens, or NULL. */
TTF_Font *font_open_bundled(const char *assets_dir, Face face);
TTF_Font *font_open_installed(Face face);

#endif
