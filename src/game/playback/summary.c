#include "game/playback/summary.h"

#include <time.h>

const char *summary_map_title(const App *app, const ReplayRound *round)
{
    MapEntry entry = replay_round_map(round);
    const char *title = app_map_title(app, &entry);
    /* Unless it was translated, the title lies in `entry`, which is about to go. */
    if (title == entry.id) {
        return title[0] != '\0' ? round->map_id : lang_text(app->lang, "replay.unnamed_map");
    }
    return title == entry.map.name ? round->map.name : title;
}

Phrase summary_date(const Lang *lang, const Replay *replay)
{
    time_t seconds = (time_t)replay->date;
    const struct tm *local = replay->date > 0 ? localtime(&seconds) : NULL;
    if (!local) {
        return phrase_of(lang_text(lang, "replay.no_date"));
    }
    char month[8];
    char day[8];
    char clock[8];
    (void)strftime(month, sizeof month, "%m", local);
    (void)strftime(day, sizeof day, "%d", local);
    (void)strftime(clock, sizeof clock, "%H:%M", local);
    return LANG_FILL(lang, "replay.date", phrase_number(local->tm_year + 1900).text, month, day,
                     clock);
}

int summary_winner(const Replay *replay)
{
    for (int team = 0; team < lineup_team_count(&replay->lineup); team++) {
        if (replay_wins(replay, team) >= replay->rules.rounds_to_win) {
            return team;
        }
    }
    return replay->round_count == 1 ? replay->rounds[0].winner : NO_TEAM;
}

Phrase summary_result(const Lang *lang, const Replay *replay)
{
    int winner = summary_winner(replay);
    if (winner != NO_TEAM) {
        bool is_champion = replay_wins(replay, winner) >= replay->rules.rounds_to_win;
        return LANG_FILL(lang, is_champion ? "replay.wins" : "replay.wins_round",
                         lang_name(lang, "team", phrase_number(winner).text));
    }
    bool is_draw = replay->round_count == 1 && replay->rounds[0].is_finished;
    return phrase_of(lang_text(lang, is_draw ? "replay.draw" : "replay.unfinished"));
}

const char *summary_fault(const Lang *lang, ReplayStatus status)
{
    return lang_name(lang, "replay.fault", replay_status_name((int)status));
}
