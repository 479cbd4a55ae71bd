#include "arena/online/program.h"

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#define PSAPI_VERSION 2 /* which is in kernel32 */
#include <windows.h>

#include <psapi.h>

/* A pipe that does not wait takes all of a write or none. */
enum { PIECE_SIZE = 512 };

int program_read_input(char *bytes, int most)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = (DWORD)most;
    DWORD mode = 0;
    if (GetConsoleMode(input, &mode)) {
        return 0; /* it cannot be read without waiting for a line */
    }
    if (GetFileType(input) == FILE_TYPE_PIPE &&
        !PeekNamedPipe(input, NULL, 0, NULL, &count, NULL)) {
        return STREAM_CLOSED;
    }
    if (count == 0) {
        return 0;
    }
    bool is_read = ReadFile(input, bytes, (DWORD)most, &count, NULL) && count > 0;
    return is_read ? (int)count : STREAM_CLOSED;
}

int program_write_output(const char *bytes, int length)
{
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD count = 0;
    /* These fail, harmlessly, for anything but a pipe. */
    (void)SetNamedPipeHandleState(output, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    bool is_written =
        WriteFile(output, bytes, (DWORD)(length < PIECE_SIZE ? length : PIECE_SIZE), &count, NULL);
    (void)SetNamedPipeHandleState(output, &(DWORD){PIPE_WAIT}, NULL, NULL);
    return is_written ? (int)count : STREAM_CLOSED;
}

FILE *program_open_scratch(void)
{
    char folder[MAX_PATH + 1];
    char path[MAX_PATH];
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "soak", 0, path)) {
        return NULL;
    }
    return fopen(path, "w+bTD"); /* kept in memory if it can be, and deleted on closing */
}

void program_sleep(Microseconds time)
{
    Sleep((DWORD)((time + 999) / 1000));
}

int64_t program_peak_memory(void)
{
    PROCESS_MEMORY_COUNTERS counters = {0};
    (void)GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return (int64_t)counters.PeakWorkingSetSize;
}

#endif
