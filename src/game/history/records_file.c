#include "game/history/records_file.h"

#include "common/backup.h"
#include "common/report.h"
#include "game/history/records_text.h"
#include "game/text/program.h"

#include <string.h>

static void complain(void *context, const Error *error, bool is_kept)
{
    (void)is_kept;
    RecordsFile *file = context;
    if (file->complaint_count++ == 0) {
        file->first_complaint = *error;
    }
    report_error(GAME_PROGRAM, file->path, error);
}

void records_file_load(RecordsFile *file, const char *data_dir, Records *records)
{
    FileContents contents;
    Error error;
    memset(file, 0, sizeof *file);
    memset(records, 0, sizeof *records);
    (void)path_join(file->path, data_dir, "records.ini");
    if (path_kind(file->path) == PATH_ABSENT) {
        return;
    }
    if (file_read(&contents, file->path, TEXT_FILE_LIMIT, &error)) {
        records_parse(records, contents.bytes, contents.length, complain, file);
        file_contents_free(&contents);
    } else {
        complain(file, &error, false);
    }
}

static void note_loss(void *loses_lines, const Error *error, bool is_kept)
{
    (void)error;
    *(bool *)loses_lines |= !is_kept;
}

static bool read_with_loss(void *context, const FileContents *contents)
{
    Records *records = context;
    bool loses_lines = false;
    records_parse(records, contents->bytes, contents->length, note_loss, &loses_lines);
    return loses_lines && !records->is_too_new;
}

static bool merge(const RecordsFile *file, const char *folder, Error *error)
{
    Records records = {0};
    char text[TEXT_FILE_LIMIT];
    size_t length = 0;
    if (!folder_make(folder, error) ||
        !backup_before_replacing(file->path, read_with_loss, &records, error)) {
        return false;
    }
    if (records.is_too_new) {
        return error_set(error, ERROR_RECORDS_TOO_NEW);
    }
    for (int i = 0; i < file->unsaved_count; i++) {
        (void)records_add(&records, &file->unsaved[i]);
    }
    return records_format(&records, text, &length, error) &&
           file_write(file->path, text, length, error);
}

bool records_file_add(RecordsFile *file, const Outcome outcomes[], int count, Error *error)
{
    for (int i = 0; i < count && file->unsaved_count < RECORDS_MOST_UNSAVED; i++) {
        file->unsaved[file->unsaved_count++] = outcomes[i];
    }
    char folder[PATH_SIZE];
    path_folder(folder, file->path);
    FILE *lock = folder_lock(folder);
    bool is_saved = merge(file, folder, error);
    file_unlock(lock);
    file->unsaved_count = is_saved ? 0 : file->unsaved_count;
    return is_saved;
}
