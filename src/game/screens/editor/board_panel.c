#include "game/screens/editor/editor_state.h"

#include "game/draw/art/board.h"
#include "game/screens/editor/fill.h"

#include <math.h>

#define RIPPLE_SECONDS 0.3f
#define FILL_TINT 0xffffff50u
#define STRANDED_TINT 0xff6b8fa0u

static Board board_panel_board(const Editor *editor, const App *app)
{
    return board_fit(app->gfx, &editor->draft.map, BOARD_PANEL_AREA);
}

bool board_panel_fills(const Editor *editor)
{
    return editor->wants_fill && brush_can_fill(palette_chosen(&editor->palette));
}

static BrushSpot cursor_dab(const Editor *editor)
{
    Brush brush = palette_chosen(&editor->palette);
    return (BrushSpot){editor->cursor, editor->stroke.is_erasing ? brush_eraser(brush) : brush};
}

/* Returns the cells that it touched. */
static CellSet apply_brush(Editor *editor)
{
    Map *map = &editor->draft.map;
    if (board_panel_fills(editor)) {
        CellSet cells = fill_cells(map, editor->symmetry, cursor_dab(editor));
        fill_paint(map, editor->symmetry, cursor_dab(editor));
        return cells;
    }
    brush_paint(map, editor->symmetry, cursor_dab(editor));
    CellSet touched = CELLSET_EMPTY;
    BrushSpot dabs[MAX_DABS];
    int count = brush_dabs(map, editor->symmetry, cursor_dab(editor), dabs);
    for (int i = 0; i < count; i++) {
        cellset_add(&touched, dabs[i].cell);
    }
    return touched;
}

static void paint_at_cursor(Editor *editor, App *app)
{
    const Map *map = &editor->draft.map;
    const Map before = *map;
    CellSet touched = apply_brush(editor);
    if (draft_maps_equal(&before, map)) {
        return;
    }
    FOR_EACH_CELL (cell, touched) {
        editor->painted_at[cell] = app->seconds;
    }
    audio_play(app->audio, SOUND_EDITOR_PAINT);
    map_check(map, &editor->findings);
}

static Cell nearest_on_board(const Map *map, int x, int y)
{
    return cell_at(int_clamp(x, 0, map->width - 1), int_clamp(y, 0, map->height - 1));
}

void board_panel_settle(Editor *editor)
{
    const Map *map = &editor->draft.map;
    editor->stroke = (Stroke){0};
    editor->cursor = nearest_on_board(map, cell_x(editor->cursor), cell_y(editor->cursor));
    draft_commit(&editor->draft);
    map_check(map, &editor->findings);
}

void board_panel_take_keys(Editor *editor)
{
    editor->keys_on_widgets = false;
    editor->menu.hide_focus = true;
}

/* The key or button of a press or a release. */
static int code_of(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return (int)event->key.keysym.scancode;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.button;
    default:
        return event->cbutton.button;
    }
}

static void start_stroke(Editor *editor, App *app, const SDL_Event *press, bool is_erasing)
{
    board_panel_settle(editor);
    /* SDL numbers each release right after its press. */
    editor->stroke = (Stroke){press->type + 1, code_of(press), is_erasing};
    editor->shows_cursor = true;
    BrushSpot dab = cursor_dab(editor);
    if (!board_panel_fills(editor) && !brush_fits(&editor->draft.map, dab)) {
        audio_play(app->audio, SOUND_MENU_ERROR);
        app_notice(app, lang_text(app->lang, "editor.no_item_here"));
    }
    paint_at_cursor(editor, app);
    /* Neither of these goes on as the cursor moves. */
    if (board_panel_fills(editor) || dab.brush.kind == BRUSH_PIPE) {
        board_panel_settle(editor);
    }
}

static bool ends_stroke(const Stroke *stroke, const SDL_Event *event)
{
    bool is_cut_off =
        event->type == SDL_CONTROLLERDEVICEREMOVED ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
    return stroke->release_type != 0 && (is_cut_off || (event->type == stroke->release_type &&
                                                        code_of(event) == stroke->release_code));
}

/* A stroke paints every cell on the way, however far a fast mouse jumps. It passes over
 * spawns and pipes: only a press on one removes it. */
static void move_cursor(Editor *editor, App *app, Cell to)
{
    int x = cell_x(editor->cursor);
    int y = cell_y(editor->cursor);
    int dx = cell_x(to) - x;
    int dy = cell_y(to) - y;
    int steps = int_max(int_abs(dx), int_abs(dy));
    bool is_painting = editor->stroke.release_type != 0;
    for (int step = editor->shows_cursor ? 1 : steps; is_painting && step <= steps; step++) {
        float part = steps > 0 ? (float)step / (float)steps : 0;
        editor->cursor =
            cell_at(x + (int)lroundf((float)dx * part), y + (int)lroundf((float)dy * part));
        if (!brush_covers_marker(&editor->draft.map, editor->symmetry, cursor_dab(editor))) {
            paint_at_cursor(editor, app);
        }
    }
    editor->cursor = to;
    editor->shows_cursor = true;
}

static bool mouse_event(Editor *editor, App *app, const UiEvent *event)
{
    Board board = board_panel_board(editor, app);
    Cell cell = board_cell_at(&board, event->point);
    if (cell == NO_CELL) {
        editor->shows_cursor = false;
        return editor->stroke.release_type != 0;
    }
    board_panel_take_keys(editor);
    move_cursor(editor, app, cell);
    if (event->sdl->type != SDL_MOUSEBUTTONDOWN) {
        return true;
    }
    Uint8 button = event->sdl->button.button;
    if (button == SDL_BUTTON_MIDDLE) {
        palette_choose(&editor->palette, brush_pick(&editor->draft.map, cell));
    } else if (button == SDL_BUTTON_LEFT || button == SDL_BUTTON_RIGHT) {
        start_stroke(editor, app, event->sdl, button == SDL_BUTTON_RIGHT);
    }
    return true;
}

bool board_panel_event(Editor *editor, App *app, const UiEvent *event)
{
    if (ends_stroke(&editor->stroke, event->sdl)) {
        board_panel_settle(editor);
        return true;
    }
    if (event->sdl->type == SDL_MOUSEMOTION || event->sdl->type == SDL_MOUSEBUTTONDOWN) {
        return mouse_event(editor, app, event);
    }
    if (editor->keys_on_widgets) {
        return false;
    }
    if (event->action >= UI_UP && event->action <= UI_LEFT) {
        Direction dir = (Direction)(event->action - UI_UP + DIR_UP);
        move_cursor(editor, app,
                    nearest_on_board(&editor->draft.map, cell_x(editor->cursor) + direction_dx(dir),
                                     cell_y(editor->cursor) + direction_dy(dir)));
        return true;
    }
    bool erases = event->action == UI_EXTRA;
    if (event->action != UI_CONFIRM && !erases) {
        return false;
    }
    if (!event->is_repeat) {
        start_stroke(editor, app, event->sdl, erases);
    }
    return true;
}

static void draw_dashes(Gfx *gfx, Rect line, int count)
{
    for (int i = 0; i < count; i++) {
        float along = ((float)i + 0.2f) / (float)count;
        float length = 0.6f / (float)count;
        Rect dash = line.w > line.h
                        ? (Rect){line.x + line.w * along, line.y, line.w * length, line.h}
                        : (Rect){line.x, line.y + line.h * along, line.w, line.h * length};
        gfx_round_rect(gfx, rect_inset(dash, -1), 3, COLOR_SHADOW);
        gfx_round_rect(gfx, dash, 2, color_faded(COLOR_WHITE, 0.85f));
    }
}

static void draw_mirrors(Gfx *gfx, const Board *board, Symmetry symmetry)
{
    Vec2 middle = rect_centre(board->rect);
    if (symmetry == SYMMETRY_LEFT_RIGHT || symmetry == SYMMETRY_FOUR_WAY) {
        draw_dashes(gfx, rect_around(middle, 3, board->rect.h), 2 * board->height);
    }
    if (symmetry == SYMMETRY_TOP_BOTTOM || symmetry == SYMMETRY_FOUR_WAY) {
        draw_dashes(gfx, rect_around(middle, board->rect.w, 3), 2 * board->width);
    }
    if (symmetry == SYMMETRY_HALF_TURN) {
        gfx_symbol(gfx, SYMBOL_CIRCLE, middle, 5, COLOR_WHITE, COLOR_NAVY);
        gfx_ring(gfx, middle, 14, 3, COLOR_WHITE);
    }
}

/* Shades the ground of spawns that are cut off, and flags every spawn that has a finding. */
static void draw_findings(const Editor *editor, App *app, const Board *board)
{
    CellSet flagged = CELLSET_EMPTY;
    CellSet stranded = CELLSET_EMPTY;
    for (int i = 0; i < editor->findings.count; i++) {
        const Finding *finding = &editor->findings.list[i];
        if (finding->cell != NO_CELL) {
            cellset_add(&flagged, finding->cell);
        }
        if (finding->kind == FINDING_SPAWN_CUT_OFF) {
            cellset_add(&stranded, finding->cell);
        }
    }
    FOR_EACH_CELL (cell, cellset_flood(stranded, map_ground(&editor->draft.map))) {
        gfx_rect(app->gfx, board_cell_rect(board, cell), STRANDED_TINT);
    }
    float pulse = 0.5f + 0.5f * sinf(app->seconds * TAU);
    for (int i = 0; i < editor->findings.warning_count; i++) {
        Rect rect = board_cell_rect(board, editor->findings.warnings[i].cell);
        gfx_round_outline(app->gfx, rect_inset(rect, -3), 12, 5, COLOR_GOLD);
    }
    FOR_EACH_CELL (cell, flagged) {
        Rect rect = board_cell_rect(board, cell);
        gfx_round_outline(app->gfx, rect_inset(rect, -3), 12, 5, COLOR_RED);
        gfx_sprite_styled(app->gfx, "ui/warning",
                          rect_around((Vec2){rect.x + rect.w - 2, rect.y + 4}, 30, 30),
                          (SpriteStyle){.stretch = {0.15f * pulse, 0.15f * pulse}});
    }
}

static void draw_ripples(const Editor *editor, App *app, const Board *board)
{
    const Map *map = &editor->draft.map;
    for (int i = 0; i < map->width * map->height; i++) {
        Cell cell = cell_at(i % map->width, i / map->width);
        float age = (app->seconds - editor->painted_at[cell]) / RIPPLE_SECONDS;
        if (editor->painted_at[cell] > 0 && age < 1) {
            float swell = ease_out(age) * 0.5f;
            gfx_icon(app->gfx, "fx/sparkle", board_cell_rect(board, cell),
                     (SpriteStyle){.fade = age, .stretch = {swell, swell}, .angle = 60 * age});
        }
    }
}

/* The brush is shown faintly wherever a click would put it. */
static void draw_cursor(const Editor *editor, App *app, const Board *board)
{
    const Map *map = &editor->draft.map;
    if (board_panel_fills(editor)) {
        FOR_EACH_CELL (cell, fill_cells(map, editor->symmetry, cursor_dab(editor))) {
            Rect rect = rect_inset(board_cell_rect(board, cell), 3);
            gfx_round_rect(app->gfx, rect, 8, FILL_TINT);
            gfx_round_outline(app->gfx, rect, 8, 2, color_faded(COLOR_NAVY, 0.45f));
        }
    }
    BrushSpot dabs[MAX_DABS];
    for (int i = brush_dabs(map, editor->symmetry, cursor_dab(editor), dabs) - 1; i >= 0; i--) {
        Rect rect = board_cell_rect(board, dabs[i].cell);
        if (editor->stroke.release_type == 0) {
            float opacity = gfx_set_opacity(app->gfx, i == 0 ? 0.7f : 0.45f);
            palette_draw_brush(app->gfx, map->theme, dabs[i].brush, rect);
            gfx_set_opacity(app->gfx, opacity);
        }
        if (i == 0) {
            gfx_round_outline(app->gfx, rect_inset(rect, -5), 13, 8, COLOR_NAVY);
        }
        gfx_round_outline(app->gfx, rect_inset(rect, -3), 11, 4, i == 0 ? COLOR_GOLD : COLOR_WHITE);
    }
}

void board_panel_draw(const Editor *editor, App *app)
{
    Board board = board_panel_board(editor, app);
    board_draw_map(app->gfx, &board, &editor->draft.map, true, app->seconds);
    draw_mirrors(app->gfx, &board, editor->symmetry);
    draw_findings(editor, app, &board);
    draw_ripples(editor, app, &board);
    if (editor->shows_cursor && !editor->keys_on_widgets && !editor->name.is_active) {
        draw_cursor(editor, app, &board);
    }
}
