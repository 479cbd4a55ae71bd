#include "common/path.h"

#include "core/base/words.h"

#include <stdio.h>
#include <string.h>

static bool is_separator(char letter)
{
#ifdef _WIN32
    return letter == '/' || letter == '\\';
#else
    return letter == '/';
#endif
}

bool path_join(char joined[PATH_SIZE], const char *folder, const char *name)
{
    char text[PATH_SIZE];
    size_t folder_length = strlen(folder);
    const char *separator =
        folder_length == 0 || is_separator(folder[folder_length - 1]) ? "" : "/";
    int length = snprintf(text, sizeof text, "%s%s%s", folder, separator, name);
    if (folder_length == 0 || length < 0 || length >= PATH_SIZE) {
        joined[0] = '\0';
        return false;
    }
    memcpy(joined, text, (size_t)length + 1);
    return true;
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

void path_folder(char folder[PATH_SIZE], const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    if (length == 0) {
        path = ".";
        length = 1;
    } else if (length > 1) {
        length--; /* only the root keeps its separator */
    }
    length = length < PATH_SIZE ? length : 0;
    memmove(folder, path, length);
    folder[length] = '\0';
}

void path_stem(char stem[FILE_NAME_SIZE], const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    size_t length = dot && dot != name ? (size_t)(dot - name) : strlen(name);
    length = length < FILE_NAME_SIZE ? length : FILE_NAME_SIZE - 1;
    memcpy(stem, name, length);
    stem[length] = '\0';
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot && word_equals(dot, extension);
}
