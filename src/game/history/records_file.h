/* Keeps the records in the data folder. A save adds outcomes to the file as it is by then, so it
 * undoes neither another copy's matches nor a person's edits. A file with lines that a save would
 * lose is first copied to records.ini.bak, or .bak2 and so on. */
#ifndef SOAK_HISTORY_RECORDS_FILE_H
#define SOAK_HISTORY_RECORDS_FILE_H

#include "common/path.h"
#include "game/history/records.h"

enum { RECORDS_MOST_UNSAVED = 256 };

typedef struct {
    char path[PATH_SIZE];
    int complaint_count;
    Error first_complaint;
    int unsaved_count;
    Outcome unsaved[RECORDS_MOST_UNSAVED]; /* after a failure, to go with the next save */
} RecordsFile;

/* With no file, gives no records. Names whatever it ignores on standard error. */
void records_file_load(RecordsFile *file, const char *data_dir, Records *records);
bool records_file_add(RecordsFile *file, const Outcome outcomes[], int count, Error *error);

#endif
