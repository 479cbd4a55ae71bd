/* All that the game remembers between launches, and its text form, settings.ini. Reading never
 * fails: good lines apply, bad ones are named, and keys from a newer version are kept. */
#ifndef SOAK_CONFIG_SETTINGS_H
#define SOAK_CONFIG_SETTINGS_H

#include "common/path.h"
#include "core/base/text.h"
#include "game/config/seating.h"
#include "game/input/bindings.h"

#define LANGUAGE_AUTO "auto"
#define USUAL_MAP "village"

enum { WINDOW_MIN_WIDTH = 640, WINDOW_MIN_HEIGHT = 360, WINDOW_MAX_SIZE = 16384 };
/* Until the window has been somewhere, its place means nothing. */
enum { WINDOW_CENTRED, WINDOW_PLACED, WINDOW_MAXIMIZED };
/* The unknown lines get what is left of the file's limit once the known ones are written. */
enum { SETTINGS_UNKNOWN_SIZE = TEXT_FILE_LIMIT - 12288, RECENT_SERVERS = 4, KNOWN_NAMES = 12 };

/* Switches are 0 or 1. */
typedef struct {
    char language[FILE_NAME_SIZE]; /* a code, or LANGUAGE_AUTO */
    int music_volume, effects_volume;
    int fullscreen, shake, rumble, slow_motion, wet_aid;
    int window_width, window_height;
    int window_x, window_y, window_state;
    Bindings bindings;
    Seating seating;
    char map[FILE_NAME_SIZE]; /* as catalog_choose takes it */
    Rules rules;
    char name[NAME_SIZE];                       /* online, and of the first seat; see names.h */
    char other_names[MAX_SEATS - 1][NAME_SIZE]; /* of the other seats */
    char known_names[KNOWN_NAMES][NAME_SIZE];
    int input_delay, is_listed, mutes_chat;
    char recent_servers[RECENT_SERVERS][FILE_NAME_SIZE]; /* invitations, the newest first */
    char place[FILE_NAME_SIZE];                          /* see room_place.c */
    char unknown[SETTINGS_UNKNOWN_SIZE];                 /* whole lines */
} Settings;

/* Told of each line that did not apply. `is_kept` says whether settings_format will write it. */
typedef void SettingsComplaint(void *context, const Error *error, bool is_kept);

void settings_default(Settings *settings);
void settings_remember_server(Settings *settings, const char *invitation);
/* Applies a file over the settings as they are. */
void settings_parse(Settings *settings, const void *bytes, size_t length,
                    SettingsComplaint *complain, void *context);
/* Returns the length. */
size_t settings_format(const Settings *settings, char text[TEXT_FILE_LIMIT]);

#endif
