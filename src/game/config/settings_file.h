/* Keeps the settings in the data folder. The file is written only when something has changed, and
 * one with lines that a save would lose is first set aside as settings.ini.bak. */
#ifndef SOAK_CONFIG_SETTINGS_FILE_H
#define SOAK_CONFIG_SETTINGS_FILE_H

#include "game/config/settings.h"

typedef struct {
    char path[PATH_SIZE];
    char saved[TEXT_FILE_LIMIT]; /* the settings as they last were in the file */
    int complaint_count;
    Error first_complaint;
    bool needs_backup;
} SettingsFile;

/* With no file, gives the defaults. Names whatever it ignores on standard error. */
void settings_file_load(SettingsFile *file, const char *data_dir, Settings *settings);
/* Counts and names one more thing ignored. `context` is the SettingsFile. */
void settings_file_complain(void *context, const Error *error, bool is_kept);
bool settings_file_save(SettingsFile *file, const Settings *settings, Error *error);

#endif
