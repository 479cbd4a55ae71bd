#include "support/scratch.h"

#include "common/files.h"
#include "support/test.h"

ScratchPath scratch_path_in(const char *folder, const char *name)
{
    ScratchPath path;
    assert_true(path_join(path.text, folder, name));
    return path;
}

ScratchPath scratch_file_in(const char *folder, const char *name, const char *text)
{
    ScratchPath path = scratch_path_in(folder, name);
    char parent[PATH_SIZE];
    Error error;
    path_folder(parent, path.text);
    if (!folder_make(parent, &error) || !file_write(path.text, text, strlen(text), &error)) {
        fail_msg("%s: %s", path.text, error.cause);
    }
    return path;
}

FILE *scratch_stream_in(const char *folder)
{
    ScratchPath path = scratch_path_in(folder, "stream");
    FILE *stream = fopen(path.text, "w+b");
    assert_non_null(stream);
    return stream;
}

const char *scratch_stream_text(FILE *stream)
{
    static char text[16 * 1024];
    rewind(stream);
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    assert_true(feof(stream));
    (void)fclose(stream);
    return text;
}
