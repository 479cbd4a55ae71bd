/* The inside of the editor's screen, for the files of this folder alone. editor.c takes the input
 * and runs commands; board panel.c is the board, panels.c what stands round it, and saving.c the
 * files and the questions about them. */
#ifndef SOAK_EDITOR_EDITOR_STATE_H
#define SOAK_EDITOR_EDITOR_STATE_H

#include "common/path.h"
#include "core/sim/maps/map_check.h"
#include "game/app/app.h"
#include "game/screens/editor/brush.h"
#include "game/screens/editor/draft.h"
#include "game/screens/editor/draft_file.h"
#include "game/screens/editor/map_name.h"
#include "game/ui/menu.h"
#include "game/ui/text_field.h"

#define BOARD_PANEL_AREA ((Rect){272, 76, 736, 636})
#define EDITOR_NAME_RECT ((Rect){276, 16, 400, 48})

/* The palette: tiles and the path, then the spawns. */
enum { PALETTE_TILES = 11, PALETTE_SIZE = PALETTE_TILES + MAX_SEATS };

/* What a widget or a key does. These are also the widgets' ids. */
typedef enum {
    COMMAND_BRUSH, /* plus a place in the palette */
    COMMAND_SYMMETRY = COMMAND_BRUSH + PALETTE_SIZE,
    COMMAND_THEME,
    COMMAND_WIDTH,
    COMMAND_HEIGHT,
    COMMAND_NAME,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_NEW,
    COMMAND_OPEN,
    COMMAND_SAVE,
    COMMAND_TRY,
    COMMAND_PICK,
    COMMAND_NEXT_BRUSH,
} Command;

/* What is to happen to the map on screen once it is safe to let it go. */
typedef enum { LEAVE_NOT, LEAVE_FOR_NEW, LEAVE_FOR_OTHER, LEAVE_EDITOR, LEAVE_GAME } Departure;

/* Painting goes on from a press until the event that releases it. */
typedef struct {
    Uint32 release_type; /* 0 when nothing is held */
    int release_code;    /* the key or button */
    bool is_erasing;
    bool was_refused;
} Stroke;

typedef struct {
    Screen screen;
    Draft draft;
    Findings findings;

    int brush; /* a place in the palette */
    Symmetry symmetry;
    Cell cursor;
    bool shows_cursor;
    Stroke stroke;
    float painted_at[CELL_COUNT]; /* App.seconds */

    Menu menu;
    bool keys_on_widgets; /* otherwise they work the board */
    TextField name;

    MapOrigin origin; /* where the map goes unless it is renamed */
    DraftFile draft_file;
    Departure leaving;
} Editor;

Brush palette_brush(int place);
/* The place of a brush that brush_pick gave. */
int palette_find(Brush brush);
Phrase palette_name(const Lang *lang, int place);
void palette_draw_brush(Gfx *gfx, Theme theme, Brush brush, Rect box);

/* Returns whether the board took the event. */
bool board_panel_event(Editor *editor, App *app, const UiEvent *event);
/* Ends any stroke, makes all that changed one step to undo, and keeps the cursor on the board. */
void board_panel_settle(Editor *editor);
/* Moves the focus from the widgets to the board. */
void board_panel_take_keys(Editor *editor);
void board_panel_draw(const Editor *editor, App *app);

void panels_list_widgets(Editor *editor, const App *app);
void panels_draw(const Editor *editor, App *app);

/* Puts a map on the board panel. `file` is the name of the file that it came from, or empty. */
void saving_take_map(Editor *editor, const Map *map, const char *file);
/* Notes the file that the map was just read from: while it stays so, replacing it needs no
 * question. */
void saving_note_source(Editor *editor, const char *path);
/* Brings the draft's file up to date: it holds the map for as long as that has unsaved changes. */
void saving_keep_draft(Editor *editor, App *app);
/* Saves, asking before it overwrites, and then leaves as `then` says. */
void saving_save(Editor *editor, App *app, Departure then);
/* Leaves at once if nothing would be lost; otherwise asks. */
void saving_leave(Editor *editor, App *app, Departure leaving);

/* Opens an editor on a recovered draft, whose file it takes over. */
void editor_open_draft(App *app, const Map *map, const MapOrigin *origin, const DraftFile *file);

#endif
