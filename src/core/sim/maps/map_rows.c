#include "core/sim/maps/map_rows.h"

#include "core/base/plain.h"
#include "core/base/utf8.h"
#include "core/base/words.h"

#include <string.h>

enum { MIDDLE_DOT = 0xb7, ELLIPSIS = 0x2026, FEWEST_LETTERS_OF_A_WORD = 4 };

/* TILE_COUNT if there is none. */
static Tile tile_of(int32_t code)
{
    int32_t sign = code < 0x80 ? letter_lower((char)code) : code;
    for (Tile tile = TILE_STONE; tile < TILE_COUNT; tile++) {
        if (tile != TILE_SEA && tile_sign(tile) == sign) {
            return tile;
        }
    }
    return code == MIDDLE_DOT ? TILE_FLOOR : TILE_COUNT;
}

static bool is_spawn(int32_t code)
{
    return code >= '1' && code < '1' + MAX_SEATS;
}

static bool is_sign(int32_t code)
{
    return is_spawn(code) || code == ELLIPSIS || tile_of(code) != TILE_COUNT;
}

/* Ice and pipes have no say in whether a line is words: "C++" and "R&B" are titles, and files that
 * have such titles must go on loading. A row with no stray letter is never taken for words. */
static bool is_telling_sign(int32_t code)
{
    return is_sign(code) && tile_of(code) != TILE_ICE && tile_of(code) != TILE_PIPE;
}

/* Of the alphabets, kana, Chinese or Hangul; not a symbol or an emoji. */
static bool is_letter(int32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') ||
           (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
}

static bool is_comma(int32_t code)
{
    return code == ',' || code == '|';
}

static bool is_space(int32_t code)
{
    return code == ' ' || code == '"';
}

/* What a line is made of, leaving out whatever may part cells. */
typedef struct {
    int length;
    int signs;
    int letter_signs;  /* x, o and v */
    int spawns;        /* 1 to 8 */
    int other_letters; /* that are no sign */
    int different;
    bool has_words; /* it has a gap, and also two characters together */
} Makeup;

static Makeup makeup_of(const char *text)
{
    Makeup makeup = {0};
    int32_t seen[FEWEST_LETTERS_OF_A_WORD] = {0};
    int pieces = 0;
    bool is_in_piece = false;
    for (int32_t code = 0; *text != '\0' && (code = plain_take(&text)) != ';';) {
        if (code == PLAIN_INVISIBLE || is_space(code) || is_comma(code)) {
            is_in_piece = is_in_piece && code == PLAIN_INVISIBLE;
            continue;
        }
        pieces += !is_in_piece;
        is_in_piece = true;
        makeup.length++;
        makeup.signs += is_telling_sign(code);
        makeup.spawns += is_spawn(code);
        makeup.letter_signs += is_letter(code) && is_sign(code);
        makeup.other_letters += is_letter(code) && !is_sign(code);
        int place = 0;
        while (place < makeup.different && seen[place] != code) {
            place++;
        }
        if (place == makeup.different && place < COUNT_OF(seen)) {
            seen[makeup.different++] = code;
        }
    }
    makeup.has_words = pieces > 1 && pieces < makeup.length;
    return makeup;
}

bool map_rows_has_letters(const char *text)
{
    for (int32_t code = 0; *text != '\0' && (code = plain_take(&text)) != ';';) {
        if (is_letter(code) && !is_sign(code)) {
            return true;
        }
    }
    return false;
}

static bool is_mostly_signs(Makeup makeup)
{
    int marks = makeup.signs - makeup.letter_signs - makeup.spawns;
    return (makeup.length >= BOARD_MIN_SIZE && 4 * makeup.signs >= 3 * makeup.length) ||
           (marks >= 2 && 2 * makeup.signs >= makeup.length);
}

bool map_rows_skip_words(RowReader *rows, const TextLine *line)
{
    Makeup whole = makeup_of(line->text);
    if (whole.signs == whole.length) {
        return false;
    }
    /* The `#` that starts a comment, or frames a heading, is not counted as stone. */
    Plain plain = plain_text(line->text);
    char *words = plain.text + strspn(plain.text, "#");
    bool is_heading = words > plain.text && *words == ' ' && whole.has_words;
    for (size_t end = strlen(words); is_heading && end > 0 && words[end - 1] == '#';) {
        words[--end] = '\0';
    }
    Makeup makeup = makeup_of(words);
    if (is_mostly_signs(makeup) || (makeup.other_letters == 0 && !is_heading) ||
        (!is_heading && is_mostly_signs(whole))) {
        return false;
    }
    bool is_a_word = makeup.different == FEWEST_LETTERS_OF_A_WORD &&
                     makeup.signs == makeup.letter_signs && 2 * makeup.signs < makeup.length;
    if (!whole.has_words && !is_a_word && whole.length >= BOARD_MIN_SIZE - 1 &&
        whole.length < COUNT_OF(rows->doubt_lines)) {
        rows->doubt_lines[whole.length] = line->number;
    }
    return true;
}

/* One row, as far as it has been read. */
typedef struct {
    int x;
    int column;         /* of the character in hand */
    int spaces, commas; /* since the last cell */
    int gap;            /* between its first two cells: the spaces, or -1 for a comma */
    int leading_commas;
} Row;

/* A gap that differs from the others may be an empty cell, and skipping it would shift the rest. */
static bool close_gap(Row *row)
{
    int gap = row->commas > 0 ? -row->commas : row->spaces;
    bool is_first = row->x == 0;
    row->leading_commas = is_first ? row->commas : row->leading_commas;
    row->gap = row->x == 1 ? gap : row->gap;
    row->spaces = row->commas = 0;
    return is_first || (gap == row->gap && gap >= -1 && (gap < 0 || row->leading_commas == 0));
}

static bool put_sign(Map *map, Row *row, const TextLine *line, int32_t code, Error *error)
{
    if (row->x == BOARD_MAX_WIDTH) {
        return error_set(error, ERROR_LONG_ROW, ERROR_NUMBER(BOARD_MAX_WIDTH));
    }
    Cell cell = cell_at(row->x, map->height);
    if (is_spawn(code)) {
        if (map->spawns[code - '1'] != NO_CELL) {
            return error_set(error, ERROR_SPAWN_TWICE, ERROR_NUMBER(code - '0'));
        }
        map->spawns[code - '1'] = cell;
    }
    map->tiles[cell] = (uint8_t)(is_spawn(code) ? TILE_FLOOR : tile_of(code));
    map->cell_shifts[map->height][row->x] =
        (int8_t)int_min(row->column - line->column - row->x, INT8_MAX);
    row->x++;
    return true;
}

/* `*rest` follows an ellipsis, and is moved past a second one that makes a `^` with it. */
static bool put_ellipsis(RowReader *rows, Row *row, const TextLine *line, const char **rest,
                         Error *error)
{
    const char *next = *rest;
    bool is_double = *next != '\0' && utf8_take(&next) == ELLIPSIS;
    rows->ellipsis_line = line->number;
    if (is_double && rows->ellipses_line == 0) {
        rows->ellipses_line = line->number;
    }
    if (is_double && rows->takes_ellipses_for_caret) {
        bool is_put = put_sign(rows->map, row, line, '^', error);
        *rest = next;
        row->column += is_put;
        return is_put;
    }
    bool is_put = true;
    for (int dot = 0; dot < 3 && is_put; dot++) {
        is_put = put_sign(rows->map, row, line, '.', error);
    }
    return is_put;
}

/* As in `1.x.2 # the top`. In a spaced row, what follows a stone is one sign. */
static bool is_comment_after(const Row *row, const char *rest)
{
    if (row->spaces == 0 || *rest != ' ') {
        return false;
    }
    Plain word = plain_word(rest);
    word.text[strcspn(word.text, " ")] = '\0';
    Makeup makeup = makeup_of(word.text);
    return makeup.length > 1 && makeup.other_letters > 0 && !is_mostly_signs(makeup_of(rest));
}

static bool read_cells(RowReader *rows, Row *row, const TextLine *line, Error *error)
{
    for (const char *at = line->text; *at != '\0'; row->column++) {
        int32_t typed = utf8_take(&at);
        int32_t code = plain_code(typed);
        if (code == ';' || (code == '#' && is_comment_after(row, at))) {
            break;
        }
        if (code == PLAIN_INVISIBLE || is_space(code) || is_comma(code)) {
            row->spaces += is_space(code);
            row->commas += is_comma(code);
            continue;
        }
        if (!is_sign(code)) {
            char letter[UTF8_LONGEST + 1] = "";
            (void)utf8_encode(typed, letter);
            return error_set(error, ERROR_UNKNOWN_SIGN, letter);
        }
        if (!close_gap(row)) {
            return error_set(error, ERROR_ROW_GAP);
        }
        if (!(code == ELLIPSIS ? put_ellipsis(rows, row, line, &at, error)
                               : put_sign(rows->map, row, line, code, error))) {
            return false;
        }
    }
    return true;
}

/* A row such as `1;.;x;.;2` is one cell and a comment, and has to stay so: such files load. */
static bool is_cut_by_semicolons(const TextLine *line)
{
    Plain plain = plain_text(line->text);
    const char *rest = strchr(plain.text, ';') ? plain.text : line->comment;
    int count = 0;
    for (; *rest != '\0'; rest++) {
        count += *rest == ';';
    }
    return count >= BOARD_MIN_SIZE - 1;
}

bool map_rows_read(RowReader *rows, const TextLine *line, Error *error)
{
    Map *map = rows->map;
    Row row = {.column = line->column};
    int y = map->height;
    if (y == BOARD_MAX_HEIGHT) {
        return error_at(error, line->number, line->column, ERROR_TOO_MANY_ROWS,
                        ERROR_NUMBER(BOARD_MAX_HEIGHT));
    }
    if (!read_cells(rows, &row, line, error)) {
        return error_locate(error, line->number, row.column);
    }
    if (row.x == 0 || (y > 0 && row.leading_commas != rows->leading_commas)) {
        return error_at(error, line->number, line->column, ERROR_ROW_GAP);
    }
    map->row_lines[y] = line->number;
    map->row_columns[y] = line->column;
    if (y > 0 && row.x != map->width) {
        int column = row.x > map->width ? map_column(map, cell_at(map->width, y)) : row.column;
        return error_at(error, line->number, column, ERROR_UNEVEN_ROW, ERROR_NUMBER(row.x),
                        ERROR_NUMBER(map->width));
    }
    rows->leading_commas = row.leading_commas;
    rows->has_commas = rows->has_commas || row.gap < 0;
    rows->marked_rows += strncmp(line->text, "> ", 2) == 0;
    map->is_cut_by_semicolons =
        map->is_cut_by_semicolons || (row.x == 1 && is_cut_by_semicolons(line));
    map->width = row.x;
    map->height++;
    return true;
}

bool map_rows_finish(const RowReader *rows, Error *error)
{
    const Map *map = rows->map;
    for (int length = 0; length < COUNT_OF(rows->doubt_lines); length++) {
        if (rows->doubt_lines[length] > 0 &&
            (map->height == 0 || int_abs(length - map->width) <= 1)) {
            return error_at(error, rows->doubt_lines[length], 0, ERROR_TITLE_OR_ROW);
        }
    }
    return map->height == 0 || rows->marked_rows < map->height ||
           error_at(error, map->row_lines[0], map->row_columns[0], ERROR_QUOTE_OR_BELT);
}
