/* Reads the rows of a map's text, whether their signs are run together, spaced or in cells, and
 * tells a row from a title or a comment. */
#ifndef SOAK_MAPS_MAP_ROWS_H
#define SOAK_MAPS_MAP_ROWS_H

#include "core/base/text.h"
#include "core/sim/maps/map.h"

/* All zeros but for the first two, to start. */
typedef struct {
    Map *map;
    /* Two ellipses are six dots from a chat window, but one `^` from a Chinese input method. */
    bool takes_ellipses_for_caret;
    int ellipsis_line;                    /* the last row that had any, or 0 */
    int ellipses_line;                    /* the first that had two together, or 0 */
    bool has_commas;                      /* between cells */
    int leading_commas;                   /* in the first row */
    int marked_rows;                      /* how many start with `> ` */
    int doubt_lines[BOARD_MAX_WIDTH + 2]; /* by length, words that could also be a row that long */
} RowReader;

/* Whether it has a letter that is no sign. */
bool map_rows_has_letters(const char *text);
/* Whether the line is words and not a row, not even a mistyped one. Where that depends on the
 * board's width, it says yes, and map_rows_finish has the last word. */
bool map_rows_skip_words(RowReader *rows, const TextLine *line);
bool map_rows_read(RowReader *rows, const TextLine *line, Error *error);
/* Fails if the rows, taken together, could have been meant another way. */
bool map_rows_finish(const RowReader *rows, Error *error);

#endif
