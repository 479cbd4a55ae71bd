/* What the results say of a round or of a match: the ranking, the rows of numbers that add up to
 * it, and a line on why it went that way. Nothing here draws. */
#ifndef SOAK_PLAY_RESULTS_TABLE_H
#define SOAK_PLAY_RESULTS_TABLE_H

#include "core/match/ranking.h"
#include "game/text/lang.h"

typedef enum {
    ROW_DEEDS, /* of interest, but no part of the result */
    ROW_START,
    ROW_GAIN,
    ROW_LOSS,   /* its values are 0 or less */
    ROW_TOTAL,  /* of the rows above it, if there are any */
    ROW_SHARE,  /* the total again, as a percentage */
    ROW_OUT_AT, /* a tick, or STILL_IN */
    ROW_MERIT,  /* of the tiebreak */
} RowKind;

typedef struct {
    RowKind kind;
    const char *name; /* its words are results.row.NAME, or results.merit.NAME */
    const char *icon; /* a row with one has a value for each seat; the rest, for each team */
    bool decides;     /* the merit that settled the round */
    unsigned shared;  /* a bit for each team whose label must say that it is not one player's */
    int values[MAX_SEATS];
} ResultsRow;

enum { RESULTS_MOST_ROWS = 4 + MERIT_COUNT };

typedef struct {
    Ranking ranking;
    int row_count;
    ResultsRow rows[RESULTS_MOST_ROWS];
    Phrase verdict;
} ResultsTable;

/* The round must be over. */
ResultsTable results_table_of_round(const Lang *lang, const MatchState *match);
ResultsTable results_table_of_match(const Lang *lang, const MatchState *match);
/* `index` is a seat or a team, as the row has it. */
const char *results_row_label(const Lang *lang, const ResultsRow *row, int index);

#endif
