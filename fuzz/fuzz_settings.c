/* Any settings file gives settings that can be saved, and that a save and a load do not change. */
#include "fuzz.h"
#include "game/config/settings.h"

static void check_complaint(void *context, const Error *error, bool is_kept)
{
    (void)context;
    (void)is_kept;
    require_clear_error(error);
}

static size_t load_and_save(const void *bytes, size_t length, char text[TEXT_FILE_LIMIT])
{
    Settings settings;
    settings_default(&settings);
    settings_parse(&settings, bytes, length, check_complaint, NULL);
    return settings_format(&settings, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char first[TEXT_FILE_LIMIT];
    char second[TEXT_FILE_LIMIT];
    size_t first_length = load_and_save(bytes, length, first);
    size_t second_length = load_and_save(first, first_length, second);
    require(first_length == second_length && memcmp(first, second, first_length) == 0,
            "saved settings load as they were");
    return 0;
}
