#include "game/config/settings_file.h"

#include "common/backup.h"
#include "common/report.h"
#include "game/text/program.h"

#include <string.h>

void settings_file_complain(void *context, const Error *error, bool is_kept)
{
    (void)is_kept;
    SettingsFile *file = context;
    if (file->complaint_count++ == 0) {
        file->first_complaint = *error;
    }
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

static void note_loss(void *loses_lines, const Error *error, bool is_kept)
{
    (void)error;
    *(bool *)loses_lines |= !is_kept;
}

static size_t line_length(const char *line)
{
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

static bool has_line(const char *text, const char *line)
{
    size_t length = line_length(line);
    while (*text != '\0' && strncmp(text, line, length) != 0) {
        text += line_length(text);
    }
    return *text != '\0';
}

/* Applies the lines of `now` that `before` lacks. As they are read like any others, a key that two
 * copies have bound to different things ends up bound to one. */
static void apply_changes(Settings *settings, const char *before, const char *now)
{
    char changes[TEXT_FILE_LIMIT];
    size_t used = 0;
    for (const char *line = now; *line != '\0'; line += line_length(line)) {
        if (!has_line(before, line)) {
            memcpy(changes + used, line, line_length(line));
            used += line_length(line);
        }
    }
    bool unused = false;
    settings_parse(settings, changes, used, note_loss, &unused);
}

static bool read_with_loss(void *settings, const FileContents *contents)
{
    bool loses_lines = false;
    settings_parse(settings, contents->bytes, contents->length, note_loss, &loses_lines);
    return loses_lines;
}

static bool merge(const SettingsFile *file, const char *folder, const char *now, Error *error)
{
    Settings merged;
    char text[TEXT_FILE_LIMIT];
    settings_default(&merged);
    if (!folder_make(folder, error) ||
        !backup_before_replacing(file->path, read_with_loss, &merged, error)) {
        return false;
    }
    apply_changes(&merged, file->saved, now);
    size_t length = settings_format(&merged, text);
    return file_write(file->path, text, length, error);
}

bool settings_file_save(SettingsFile *file, const Settings *settings, Error *error)
{
    char now[TEXT_FILE_LIMIT];
    size_t length = settings_format(settings, now);
    if (strcmp(now, file->saved) == 0) {
        return true;
    }
    char folder[PATH_SIZE];
    path_folder(folder, file->path);
    FILE *lock = folder_lock(folder);
    bool is_saved = merge(file, folder, now, error);
    file_unlock(lock);
    if (is_saved) {
        memcpy(file->saved, now, length + 1);
    }
    return is_saved;
}
