#include "server/server_log.h"

#include "common/json.h"
#include "net/reach/address.h"

#include <time.h>

#define REFUSAL_RATE ((Rate){LOGGED_REFUSALS, SECONDS(REFUSAL_SECONDS)})

static const struct {
    const char *type, *words;
} NOTES[NOTE_TYPE_COUNT] = {
    [NOTE_ROOM_OPENED] = {"room_opened", "opened"},
    [NOTE_ROOM_CLOSED] = {"room_closed", "closed"},
    [NOTE_ARRIVED] = {"arrived", "arrived"},
    [NOTE_LOST] = {"lost", "lost the connection"},
    [NOTE_RETURNED] = {"returned", "returned"},
    [NOTE_LEFT] = {"left", "left"},
    [NOTE_SENT_AWAY] = {"sent_away", "sent away"},
    [NOTE_MATCH_STARTED] = {"match_started", "match started"},
    [NOTE_MATCH_ENDED] = {"match_ended", "match ended"},
};

typedef struct {
    char text[sizeof "2000-01-01T00:00:00Z"];
} Stamp;

static Stamp stamp_of(int64_t date)
{
    Stamp stamp = {""};
    time_t seconds = (time_t)date;
    const struct tm *utc = gmtime(&seconds);
    if (utc) {
        (void)strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", utc);
    }
    return stamp;
}

static Json begin_json(const ServerLog *log, const char *type, int64_t date)
{
    Json json = json_begin(log->stream);
    json_text(&json, "type", type);
    json_text(&json, "time", stamp_of(date).text);
    return json;
}

void server_log_listening(const ServerLog *log, uint32_t ip, int port)
{
    if (log->is_json) {
        Json json = json_begin(log->stream);
        json_text(&json, "type", "listening");
        json_int(&json, "port", port);
        json_close(&json);
    } else {
        (void)fprintf(log->stream, "Listening on %s, UDP port %d\n",
                      ip == IP_ANY ? "every address" : ip_text(ip).text, port);
    }
    (void)fflush(log->stream);
}

static void write_json(const ServerLog *log, const ServerNote *note, int64_t date)
{
    Json json = begin_json(log, NOTES[note->type].type, date);
    json_int_or_null(&json, "room", note->room != 0, note->room);
    if (note->address != 0) {
        json_text(&json, "address", ip_text(note->address).text);
        json_text(&json, "name", note->name);
    }
    if (note->type == NOTE_SENT_AWAY) {
        json_text(&json, "reason", goodbye_name(note->reason));
    } else if (note->type == NOTE_MATCH_ENDED) {
        json_int(&json, "rounds", note->replay->round_count);
    }
    json_close(&json);
}

static void write_text(const ServerLog *log, const ServerNote *note, int64_t date)
{
    (void)fprintf(log->stream, "%s ", stamp_of(date).text);
    if (note->room != 0) {
        (void)fprintf(log->stream, "room %d: ", note->room);
    }
    if (note->address != 0) {
        (void)fprintf(log->stream, "%s ", ip_text(note->address).text);
    }
    if (note->name) {
        /* Quoted as JSON does, so that a name cannot pass for the rest of a line. */
        Json quoted = {.stream = log->stream};
        json_text(&quoted, NULL, note->name);
        (void)fputc(' ', log->stream);
    }
    (void)fputs(NOTES[note->type].words, log->stream);
    if (note->type == NOTE_SENT_AWAY) {
        (void)fprintf(log->stream, ": %s", goodbye_name(note->reason));
    }
    (void)fputc('\n', log->stream);
}

void server_log_note(ServerLog *log, const ServerNote *note, int64_t date, Microseconds now)
{
    bool is_refusal = note->type == NOTE_SENT_AWAY && note->room == 0;
    if (is_refusal &&
        (log->unlogged_refusals > 0 || !allowance_take(&log->refusals, REFUSAL_RATE, now))) {
        log->unlogged_refusals++;
        return;
    }
    (log->is_json ? write_json : write_text)(log, note, date);
    (void)fflush(log->stream);
}

void server_log_catch_up(ServerLog *log, int64_t date, Microseconds now, bool is_ending)
{
    if (log->unlogged_refusals == 0 ||
        (!is_ending && !allowance_take(&log->refusals, REFUSAL_RATE, now))) {
        return;
    }
    if (log->is_json) {
        Json json = begin_json(log, "more_sent_away", date);
        json_int(&json, "count", log->unlogged_refusals);
        json_close(&json);
    } else {
        (void)fprintf(log->stream, "%s %lld more sent away\n", stamp_of(date).text,
                      (long long)log->unlogged_refusals);
    }
    log->unlogged_refusals = 0;
    (void)fflush(log->stream);
}
