/* Offers the drafts that were left behind, one after another. */
#include "game/screens/editor/editor.h"

#include "game/screens/editor/editor_state.h"
#include "game/screens/shared/dialog.h"

enum { ANSWER_OPEN, ANSWER_DISCARD };

/* Lies unseen under the question, and holds the draft so that no other copy offers it too. */
typedef struct {
    Screen screen;
    DraftFile file;
    Map map;
    MapOrigin origin;
} Offer;

static void offer_after(App *app, int number);

static void answered(Screen *screen, App *app, int answer)
{
    Offer *offer = (Offer *)screen;
    screen_close(app, screen);
    if (answer == ANSWER_OPEN) {
        editor_open_draft(app, &offer->map, &offer->origin, &offer->file);
        offer->file = (DraftFile){0};
        return;
    }
    if (answer == ANSWER_DISCARD) {
        draft_file_discard(&offer->file, app);
    }
    offer_after(app, offer->file.number);
}

static void draw_nothing(Screen *screen, App *app)
{
    (void)screen;
    (void)app;
}

static void destroy(Screen *screen, App *app)
{
    draft_file_close(&((Offer *)screen)->file, app);
}

static void offer_after(App *app, int number)
{
    static const ScreenType TYPE = {
        .name = "draft-offer", .is_overlay = true, .draw = draw_nothing, .destroy = destroy};
    Offer found;
    if (!draft_file_recover(&found.file, app, number, &found.map, &found.origin)) {
        return;
    }
    Offer *offer = screen_push(app, &TYPE, sizeof *offer);
    found.screen = offer->screen;
    *offer = found;
    const Lang *lang = app->lang;
    const char *name = found.map.name[0] != '\0' ? found.map.name : found.origin.file;
    Phrase text = name[0] != '\0' ? LANG_FILL(lang, "editor.recover.text", name)
                                  : phrase_of(lang_text(lang, "editor.recover.unnamed"));
    dialog_open(app, &(Question){.title = lang_text(lang, "editor.recover"),
                                 .text = text.text,
                                 .answers = {lang_text(lang, "editor.recover.open"),
                                             lang_text(lang, "editor.recover.discard"),
                                             lang_text(lang, "editor.recover.later")},
                                 .answered = answered});
}

void editor_offer_drafts(App *app)
{
    offer_after(app, 0);
}
