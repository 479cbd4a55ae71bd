#include "core/sim/maps/map.h"

#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/base/words.h"

#include <stdio.h>
#include <string.h>

typedef enum { KEY_NAME, KEY_THEME, KEY_AUTHOR, KEY_PATH, KEY_STONES, KEY_COUNT } MapKey;

const char *theme_name(int theme)
{
    static const char *const NAMES[] = {"village", "harbour", "ice", "factory"};
    return NAMES[theme];
}

static const char *key_name(int key)
{
    static const char *const NAMES[] = {"name", "theme", "author", "path", "stones"};
    return NAMES[key];
}

static bool read_label(char label[MAP_NAME_SIZE], const TextLine *line, Error *error)
{
    size_t length = strlen(line->value);
    if (length >= MAP_NAME_SIZE) {
        return error_set(error, ERROR_LONG_LABEL, line->key, ERROR_NUMBER(MAP_NAME_SIZE - 1));
    }
    memcpy(label, line->value, length + 1);
    return true;
}

static bool read_path(Map *map, const char *value, Error *error)
{
    char words[4][8] = {""};
    char extra = 0;
    if (sscanf(value, " %7[0-9] , %7[0-9] , %7[0-9] , %7[0-9] %c", words[0], words[1], words[2],
               words[3], &extra) != 4) {
        return error_set(error, ERROR_BAD_PATH);
    }
    if (map->path_count == MAP_MAX_PATHS) {
        return error_set(error, ERROR_TOO_MANY_PATHS, ERROR_NUMBER(MAP_MAX_PATHS));
    }
    MapPath *path = &map->paths[map->path_count++];
    return word_to_int(words[0], "a path's x", 0, BOARD_MAX_WIDTH - 1, &path->x, error) &&
           word_to_int(words[1], "a path's y", 0, BOARD_MAX_HEIGHT - 1, &path->y, error) &&
           word_to_int(words[2], "a path's width", 1, BOARD_MAX_WIDTH, &path->width, error) &&
           word_to_int(words[3], "a path's height", 1, BOARD_MAX_HEIGHT, &path->height, error);
}

static bool read_stones(Map *map, const char *value, Error *error)
{
    char looks[SITE_COUNT][2] = {""};
    char extra = 0;
    if (sscanf(value, " %1[123] , %1[123] , %1[123] %c", looks[0], looks[1], looks[2], &extra) !=
        SITE_COUNT) {
        return error_set(error, ERROR_BAD_STONES);
    }
    for (int site = 0; site < SITE_COUNT; site++) {
        map->stones[site] = looks[site][0] - '0';
    }
    return true;
}

static bool read_theme(Map *map, const char *value, Error *error)
{
    int theme = THEME_HARBOUR;
    bool is_known = word_equals(value, "harbor") ||
                    word_choose(value, "theme", theme_name, THEME_COUNT, &theme, error);
    map->theme = (Theme)theme;
    return is_known;
}

static bool read_pair(Map *map, const TextLine *line, Error *error)
{
    int key = 0;
    if (!word_choose(line->key, "key", key_name, KEY_COUNT, &key, error)) {
        return false;
    }
    switch (key) {
    case KEY_THEME:
        return read_theme(map, line->value, error);
    case KEY_PATH:
        return read_path(map, line->value, error);
    case KEY_STONES:
        return read_stones(map, line->value, error);
    default:
        return read_label(key == KEY_NAME ? map->name : map->author, line, error);
    }
}

static bool read_sign(Map *map, Cell cell, const char *sign, Error *error)
{
    if (*sign >= '1' && *sign < '1' + MAX_SEATS) {
        if (map->spawns[*sign - '1'] != NO_CELL) {
            return error_set(error, ERROR_SPAWN_TWICE, ERROR_NUMBER(*sign - '0'));
        }
        map->spawns[*sign - '1'] = cell;
        map->tiles[cell] = TILE_FLOOR;
        return true;
    }
    for (Tile tile = TILE_STONE; tile < TILE_COUNT; tile++) {
        if (tile != TILE_SEA && tile_sign(tile) == letter_lower(*sign)) {
            map->tiles[cell] = (uint8_t)tile;
            return true;
        }
    }
    const uint8_t *start = (const uint8_t *)sign;
    const uint8_t *after = start;
    (void)utf8_decode(&after, start + strlen(sign));
    char letter[UTF8_LONGEST + 1] = "";
    memcpy(letter, sign, (size_t)(after - start));
    return error_set(error, ERROR_UNKNOWN_SIGN, letter);
}

static bool read_row(Map *map, const TextLine *line, Error *error)
{
    int y = map->height;
    if (y == BOARD_MAX_HEIGHT) {
        return error_at(error, line->number, line->column, ERROR_TOO_MANY_ROWS,
                        ERROR_NUMBER(BOARD_MAX_HEIGHT));
    }
    int x = 0;
    for (; line->text[x] != '\0'; x++) {
        if (x == BOARD_MAX_WIDTH) {
            return error_at(error, line->number, line->column + x, ERROR_LONG_ROW,
                            ERROR_NUMBER(BOARD_MAX_WIDTH));
        }
        if (!read_sign(map, cell_at(x, y), &line->text[x], error)) {
            return error_locate(error, line->number, line->column + x);
        }
    }
    if (y > 0 && x != map->width) {
        return error_at(error, line->number, line->column + int_min(x, map->width),
                        ERROR_UNEVEN_ROW, ERROR_NUMBER(x), ERROR_NUMBER(map->width));
    }
    map->row_lines[y] = line->number;
    map->row_columns[y] = line->column;
    map->width = x;
    map->height++;
    return true;
}

bool map_parse(Map *map, const void *bytes, size_t length, Error *error)
{
    TextReader reader;
    TextLine line;
    memset(map, 0, sizeof *map);
    if (!text_open(&reader, bytes, length, error)) {
        return false;
    }
    while (text_next_line(&reader, &line)) {
        if (line.fault) {
            return error_at(error, line.number, 0, line.fault);
        }
        if (line.is_pair && !read_pair(map, &line, error)) {
            return error_locate(error, line.number, line.column);
        }
        if (!line.is_pair && !read_row(map, &line, error)) {
            return false;
        }
    }
    return map->height > 0 || error_at(error, int_max(reader.line_number, 1), 0, ERROR_NO_ROWS);
}

static size_t format_header(const Map *map, char *text)
{
    int length = 0;
    if (map->name[0] != '\0') {
        length += snprintf(text, MAP_TEXT_SIZE, "name = %s\n", map->name);
    }
    if (map->author[0] != '\0') {
        length +=
            snprintf(text + length, (size_t)(MAP_TEXT_SIZE - length), "author = %s\n", map->author);
    }
    length += snprintf(text + length, (size_t)(MAP_TEXT_SIZE - length), "theme = %s\n",
                       theme_name((int)map->theme));
    if (map->stones[SITE_PLAIN] != 0) {
        length += snprintf(text + length, (size_t)(MAP_TEXT_SIZE - length), "stones = %d, %d, %d\n",
                           map->stones[0], map->stones[1], map->stones[2]);
    }
    for (const MapPath *path = map->paths; path < map->paths + map->path_count; path++) {
        length += snprintf(text + length, (size_t)(MAP_TEXT_SIZE - length),
                           "path = %d, %d, %d, %d\n", path->x, path->y, path->width, path->height);
    }
    return (size_t)length;
}

static char sign_at(const Map *map, Cell cell)
{
    for (int spawn = 0; spawn < MAX_SEATS; spawn++) {
        if (map->spawns[spawn] == cell) {
            return (char)('1' + spawn);
        }
    }
    return tile_sign(map->tiles[cell]);
}

size_t map_format(const Map *map, char text[MAP_TEXT_SIZE])
{
    size_t length = format_header(map, text);
    text[length++] = '\n';
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            text[length++] = sign_at(map, cell_at(x, y));
        }
        text[length++] = '\n';
    }
    text[length] = '\0';
    return length;
}

int map_spawn_count(const Map *map)
{
    int count = 0;
    while (count < MAX_SEATS && map->spawns[count] != NO_CELL) {
        count++;
    }
    return count;
}

bool map_seats(const Map *map, int seat_count, Error *error)
{
    if (map->width < BOARD_MIN_SIZE || map->height < BOARD_MIN_SIZE) {
        return error_at(error, map->row_lines[0], map->row_columns[0], ERROR_SMALL_MAP,
                        ERROR_NUMBER(map->width), ERROR_NUMBER(map->height),
                        ERROR_NUMBER(BOARD_MIN_SIZE), ERROR_NUMBER(BOARD_MIN_SIZE));
    }
    int spawns = map_spawn_count(map);
    return seat_count <= spawns ||
           error_set(error, ERROR_FEW_SPAWNS, ERROR_NUMBER(seat_count), ERROR_NUMBER(seat_count),
                     ERROR_NUMBER(spawns), ERROR_NUMBER(spawns + 1));
}

bool map_is_path(const Map *map, int x, int y)
{
    for (const MapPath *path = map->paths; path < map->paths + map->path_count; path++) {
        if (x >= path->x && x < path->x + path->width && y >= path->y &&
            y < path->y + path->height) {
            return true;
        }
    }
    return false;
}

static StoneSite stone_site(const Map *map, Cell cell)
{
    if (map_is_path(map, cell_x(cell), cell_y(cell))) {
        return SITE_ON_PATH;
    }
    FOR_EACH_DIRECTION (dir) {
        Cell beside = cell_step(cell, dir);
        if (map->tiles[beside] == TILE_BUSH || map_is_path(map, cell_x(beside), cell_y(beside))) {
            return SITE_VERGE;
        }
    }
    return SITE_PLAIN;
}

int map_stone_look(const Map *map, Cell cell)
{
    StoneSite site = stone_site(map, cell);
    return map->stones[site] != 0 ? map->stones[site] - 1 : (int)site;
}
