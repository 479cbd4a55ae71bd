#include "arena/output.h"

#include "common/system.h"

#include <errno.h>
#include <string.h>

ExitStatus output_failure(const char *file, const Error *error)
{
    (void)fflush(stdout);
    report_error(ARENA_PROGRAM, file, error);
    return STATUS_FAILED;
}

bool output_flush(Error *error)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, ERROR_OUTPUT, errno == EPIPE ? "the pipe is closed" : strerror(errno));
}

Progress progress_start(const char *label, bool is_wanted)
{
    return (Progress){label, is_wanted && system_is_terminal(stderr), -1};
}

void progress_show(Progress *progress, long long done, long long total)
{
    int percent = (int)(100 * done / total);
    if (progress->is_shown && percent != progress->percent) {
        progress->percent = percent;
        (void)fprintf(stderr, "\r%s %3d%%", progress->label, percent);
    }
}

void progress_end(Progress *progress)
{
    if (progress->percent >= 0) {
        (void)fprintf(stderr, "\r%*s\r", (int)(strlen(progress->label) + strlen(" 100%")), "");
        progress->percent = -1;
    }
}
