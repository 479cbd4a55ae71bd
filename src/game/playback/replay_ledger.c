#include "game/playback/replay_ledger.h"

#include "common/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LEDGER_FILE ".recorded"
#define MATCH_WORD " match "
#define STUB_WORD " short "

enum {
    HASH_DIGITS = 16,
    NAME_COLUMN = HASH_DIGITS + sizeof MATCH_WORD - 1,
    LINE_SIZE = NAME_COLUMN + LEDGER_NAME_SIZE + 1,
    LEDGER_LIMIT = 1024 * 1024,
};

static void read_line(Ledger *ledger, const char *line, size_t length)
{
    if (length > NAME_COLUMN && length < NAME_COLUMN + LEDGER_NAME_SIZE &&
        strspn(line, "0123456789abcdef") == HASH_DIGITS) {
        LedgerEntry entry = {.hash = strtoull(line, NULL, 16)};
        entry.is_stub = strncmp(line + HASH_DIGITS, MATCH_WORD, strlen(MATCH_WORD)) != 0;
        memcpy(entry.file, line + NAME_COLUMN, length - NAME_COLUMN);
        ledger_put(ledger, entry);
    }
}

void ledger_load(Ledger *ledger, const char *folder)
{
    char path[PATH_SIZE];
    FileContents contents;
    Error unused;
    *ledger = (Ledger){0};
    if (!path_join(path, folder, LEDGER_FILE) ||
        !file_read(&contents, path, LEDGER_LIMIT, &unused)) {
        return;
    }
    for (const char *line = (const char *)contents.bytes; *line != '\0';) {
        size_t length = strcspn(line, "\r\n");
        read_line(ledger, line, length);
        line += length + (line[length] != '\0');
    }
    file_contents_free(&contents);
}

bool ledger_save(const Ledger *ledger, const char *folder, Error *error)
{
    char path[PATH_SIZE];
    char *text = calloc((size_t)ledger->count + 1, LINE_SIZE);
    if (!text) {
        return error_set(error, ERROR_NO_MEMORY);
    }
    size_t length = 0;
    for (int i = 0; i < ledger->count; i++) {
        const LedgerEntry *entry = &ledger->entries[i];
        length += (size_t)snprintf(text + length, LINE_SIZE, "%016" PRIx64 "%s%s\n", entry->hash,
                                   entry->is_stub ? STUB_WORD : MATCH_WORD, entry->file);
    }
    (void)path_join(path, folder, LEDGER_FILE);
    bool is_saved = file_write(path, text, length, error);
    free(text);
    return is_saved;
}

void ledger_free(Ledger *ledger)
{
    free(ledger->entries);
    *ledger = (Ledger){0};
}

const LedgerEntry *ledger_find(const Ledger *ledger, const char *file)
{
    for (int i = 0; i < ledger->count; i++) {
        if (strcmp(ledger->entries[i].file, file) == 0) {
            return &ledger->entries[i];
        }
    }
    return NULL;
}

void ledger_remove(Ledger *ledger, const LedgerEntry *entry)
{
    int index = (int)(entry - ledger->entries);
    ledger->count--;
    memmove(&ledger->entries[index], entry + 1, (size_t)(ledger->count - index) * sizeof *entry);
}

void ledger_put(Ledger *ledger, LedgerEntry entry)
{
    const LedgerEntry *older = ledger_find(ledger, entry.file);
    if (older) {
        ledger_remove(ledger, older);
    }
    if (ledger->count == ledger->room) {
        int room = 2 * ledger->room + 64;
        LedgerEntry *entries = realloc(ledger->entries, (size_t)room * sizeof entry);
        if (!entries) {
            return;
        }
        ledger->entries = entries;
        ledger->room = room;
    }
    ledger->entries[ledger->count++] = entry;
}
