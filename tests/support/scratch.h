/* Files in the test's own scratch folder, and printed text caught for a look. */
#ifndef SOAK_SUPPORT_SCRATCH_H
#define SOAK_SUPPORT_SCRATCH_H

#include "common/path.h"

#include <stdio.h>

typedef struct {
    char text[PATH_SIZE];
} ScratchPath;

#define scratch_path(name) scratch_path_in(SOAK_TEST_TMP, name)
/* Makes the file, and its folder if need be. */
#define scratch_file(name, text) scratch_file_in(SOAK_TEST_TMP, name, text)
/* An empty file, open for writing and then reading. */
#define scratch_stream() scratch_stream_in(SOAK_TEST_TMP)

ScratchPath scratch_path_in(const char *folder, const char *name);
ScratchPath scratch_file_in(const char *folder, const char *name, const char *text);
FILE *scratch_stream_in(const char *folder);
/* Closes the stream and returns all that was written to it, which lasts until the next call. */
const char *scratch_stream_text(FILE *stream);

#endif
