#include "game/screens/shared/dialog.h"

#include "game/app/app.h"
#include "game/ui/page.h"

#define WIDTH 680.0f
#define TEXT_SIZE 23.0f
#define BUTTON_HEIGHT 56.0f

typedef struct {
    Screen screen;
    Menu menu;
    Rect card;
    Phrase title, text;
    void (*answered)(Screen *asker, App *app, int answer);
} Dialog;

static void handle(Screen *screen, App *app, const UiEvent *event)
{
    Dialog *dialog = (Dialog *)screen;
    int answer = page_handle(&dialog->menu, app_ui(app), event).id;
    if (answer == NO_WIDGET) {
        return;
    }
    screen_close(app, screen);
    if (dialog->answered) {
        dialog->answered(screen->below, app, answer == PAGE_BACK ? dialog->menu.count - 1 : answer);
    }
}

static void draw(Screen *screen, App *app)
{
    const Dialog *dialog = (Dialog *)screen;
    page_dim(app_ui(app), screen->age);
    page_drop_in(app_ui(app), screen->age);
    Rect room = rect_inset(page_card(app->gfx, dialog->card, COLOR_BLUE, dialog->title.text), 10);
    room.h -= BUTTON_HEIGHT + 16;
    TextStyle style = {.size = TEXT_SIZE, .color = COLOR_NAVY, .align = ALIGN_CENTRE};
    gfx_text_wrap(app->gfx, dialog->text.text, room, style);
    menu_draw(&dialog->menu, app_ui(app));
    page_drop_done(app_ui(app));
}

void dialog_open(App *app, const Question *question)
{
    static const ScreenType TYPE = {
        .name = "dialog", .is_overlay = true, .event = handle, .draw = draw};
    Dialog *dialog = screen_push(app, &TYPE, sizeof *dialog);
    dialog->title = phrase_of(question->title);
    dialog->text = phrase_of(question->text);
    dialog->answered = question->answered;
    float text_height = gfx_text_wrap_height(app->gfx, dialog->text.text, WIDTH - 48, TEXT_SIZE);
    dialog->card = rect_around((Vec2){CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2}, WIDTH,
                               text_height + BUTTON_HEIGHT + 124);
    int count = 0;
    while (count < DIALOG_MAX_ANSWERS && question->answers[count]) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        Vec2 centre = {CANVAS_WIDTH / 2 + 214 * ((float)i - (float)(count - 1) / 2),
                       dialog->card.y + dialog->card.h - 24 - BUTTON_HEIGHT / 2};
        menu_button(&dialog->menu, i, rect_around(centre, 196, BUTTON_HEIGHT), NULL,
                    question->answers[i]);
    }
    dialog->menu.focus = count - 1;
}

void dialog_tell_failure(App *app, const char *title, const char *text)
{
    audio_play(app->audio, SOUND_MENU_ERROR);
    dialog_open(app, &(Question){title, text, {lang_text(app->lang, "menu.ok")}, NULL});
}

const char *dialog_text(const Screen *dialog)
{
    return ((const Dialog *)dialog)->text.text;
}
