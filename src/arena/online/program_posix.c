#include "arena/online/program.h"

#ifndef _WIN32

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* O_NONBLOCK would reach whoever shares the stream, such as the shell. */
static bool is_ready(int file, short events)
{
    return poll(&(struct pollfd){.fd = file, .events = events}, 1, 0) > 0;
}

static int outcome(ssize_t moved)
{
    if (moved < 0 && (errno == EINTR || errno == EAGAIN)) {
        return 0;
    }
    return moved > 0 ? (int)moved : STREAM_CLOSED;
}

int program_read_input(char *bytes, int most)
{
    return is_ready(STDIN_FILENO, POLLIN) ? outcome(read(STDIN_FILENO, bytes, (size_t)most)) : 0;
}

int program_write_output(const char *bytes, int length)
{
    /* A pipe that is ready has room for this much. */
    size_t piece = (size_t)(length < PIPE_BUF ? length : PIPE_BUF);
    return is_ready(STDOUT_FILENO, POLLOUT) ? outcome(write(STDOUT_FILENO, bytes, piece)) : 0;
}

FILE *program_open_scratch(void)
{
    return fmemopen(NULL, SCRATCH_SIZE, "w+");
}

void program_sleep(Microseconds time)
{
    (void)nanosleep(
        &(struct timespec){(time_t)(time / SECONDS(1)), (long)(time % SECONDS(1) * 1000)}, NULL);
}

#ifdef __linux__

/* Here getrusage would count whatever program started this one. */
int64_t program_peak_memory(void)
{
    static const char FIELD[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) {
        return 0;
    }
    char line[256];
    int64_t kibibytes = 0;
    while (kibibytes == 0 && fgets(line, sizeof line, status)) {
        if (strncmp(line, FIELD, strlen(FIELD)) == 0) {
            kibibytes = strtoll(line + strlen(FIELD), NULL, 10);
        }
    }
    (void)fclose(status);
    return kibibytes * 1024;
}

#else

int64_t program_peak_memory(void)
{
    struct rusage usage = {0};
    (void)getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss; /* in bytes, on macOS */
}

#endif

#endif
