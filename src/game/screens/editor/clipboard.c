/* A whole map as text, to and from the clipboard. */
#include "game/screens/editor/editor_state.h"

#include "game/input/labels.h"
#include "game/screens/shared/dialog.h"
#include "game/text/cause.h"

#include <stdio.h>
#include <string.h>

/* A chat shows what is between two of these as it is, with letters of one width. Without them it
 * takes a row that starts with a stone for a heading. The parser passes over them. */
#define FENCE "```"

void clipboard_copy(const Editor *editor, App *app)
{
    char text[MAP_TEXT_SIZE];
    char fenced[MAP_TEXT_SIZE + 2 * sizeof FENCE];
    map_format(&editor->draft.map, text);
    (void)snprintf(fenced, sizeof fenced, FENCE "\n%s" FENCE, text);
    if (SDL_SetClipboardText(fenced) == 0) {
        app_notice(app, lang_text(app->lang, "editor.copied"));
    } else {
        dialog_tell_failure(app, lang_text(app->lang, "editor.cannot_copy"), SDL_GetError());
    }
}

static void refuse(App *app, const char *why)
{
    dialog_tell_failure(app, lang_text(app->lang, "editor.cannot_paste"),
                        LANG_FILL(app->lang, "editor.cannot_paste.text", why).text);
}

void clipboard_paste(Editor *editor, App *app)
{
    char *text = SDL_GetClipboardText();
    Map map;
    Error error;
    if (!text || text[0] == '\0') {
        refuse(app, lang_text(app->lang, "editor.clipboard_empty"));
    } else if (!map_parse(&map, text, strlen(text), &error)) {
        refuse(app, cause_phrase(app->lang, &error).text);
    } else {
        editor->draft.map = map;
        editor->origin.hash = 0; /* it is another map now, so saving over that file must ask */
        editor->symmetry = brush_find_symmetry(&map);
        board_panel_settle(editor);
        app_notice(app, LANG_FILL(app->lang, "editor.pasted", label_of_chord("Z").text).text);
    }
    SDL_free(text);
}
