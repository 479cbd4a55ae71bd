/* Keeps the settings in the data folder. A save puts only what this copy of the game has changed
 * into the file as it is by then, so it undoes neither another copy's changes nor a person's. A
 * file with lines that a save would lose is first copied to settings.ini.bak, or .bak2 and so on.
 */
#ifndef SOAK_CONFIG_SETTINGS_FILE_H
#define SOAK_CONFIG_SETTINGS_FILE_H

#include "game/config/settings.h"

typedef struct {
    char path[PATH_SIZE];
    char saved[TEXT_FILE_LIMIT]; /* this copy's settings at its last load or save */
    int complaint_count;
    Error first_complaint;
} SettingsFile;

/* With no file, gives the defaults. Names whatever it ignores on standard error. */
void settings_file_load(SettingsFile *file, const char *data_dir, Settings *settings);
/* Counts and names one more thing ignored. `context` is the SettingsFile. */
void settings_file_complain(void *context, const Error *error, bool is_kept);
bool settings_file_save(SettingsFile *file, const Settings *settings, Error *error);

#endif
