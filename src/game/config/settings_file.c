#include "game/config/settings_file.h"

#include "common/files.h"
#include "common/report.h"
#include "game/text/program.h"

#include <string.h>

void settings_file_complain(void *context, const Error *error, bool is_kept)
{
    SettingsFile *file = context;
    if (file->complaint_count++ == 0) {
        file->first_complaint = *error;
    }
    file->needs_backup = file->needs_backup || !is_kept;
    report_error(GAME_PROGRAM, file->path, error);
}

void settings_file_load(SettingsFile *file, const char *data_dir, Settings *settings)
{
    memset(file, 0, sizeof *file);
    path_join(file->path, data_dir, "settings.ini");
    settings_default(settings);
    if (path_kind(file->path) != PATH_ABSENT) {
        FileContents contents;
        Error error;
        if (file_read(&contents, file->path, TEXT_FILE_LIMIT, &error)) {
            settings_parse(settings, contents.bytes, contents.length, settings_file_complain, file);
            file_contents_free(&contents);
        } else {
            settings_file_complain(file, &error, false);
        }
    }
    settings_format(settings, file->saved);
}

static bool set_aside(SettingsFile *file, const char *folder, Error *error)
{
    char backup[PATH_SIZE];
    path_join(backup, folder, "settings.ini.bak");
    file->needs_backup = file->needs_backup && path_kind(file->path) == PATH_FILE &&
                         !file_rename(file->path, backup, error);
    return !file->needs_backup;
}

bool settings_file_save(SettingsFile *file, const Settings *settings, Error *error)
{
    char text[TEXT_FILE_LIMIT];
    size_t length = settings_format(settings, text);
    if (strcmp(text, file->saved) == 0) {
        return true;
    }
    char folder[PATH_SIZE];
    path_folder(folder, file->path);
    if (!folder_make(folder, error) || !set_aside(file, folder, error) ||
        !file_write(file->path, text, length, error)) {
        return false;
    }
    memcpy(file->saved, text, length + 1);
    return true;
}
