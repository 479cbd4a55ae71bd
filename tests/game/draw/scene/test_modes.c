/* What paint, treasure and revenge put on the board. */
#include <stdlib.h>

#include "core/sim/modes/revenge.h"
#include "game/draw/scene/paint.h"
#include "game/draw/scene/pearls.h"
#include "game/draw/scene/rim.h"
#include "game/support/memory_canvas.h"
#include "support/scenario.h"
#include "support/test.h"

#define AREA ((Rect){255, 48, 770, 670})

static const char *const YARD = "1.....3\n"
                                ".......\n"
                                "..%%%..\n"
                                ".......\n"
                                "......2\n";

typedef struct {
    Scenario scenario;
    Map map;
    Scene *scene;
    MemoryCanvas canvas;
    SceneLook look;
} Studio;

static Studio *studio_open(Mode mode)
{
    Studio *studio = calloc(1, sizeof *studio);
    Rules rules = rules_default();
    rules.mode = (int16_t)mode;
    scenario_start_with(&studio->scenario, YARD, NULL, &rules, 1);
    studio->map = scenario_map(YARD);
    studio->scene = scene_create();
    studio->canvas = canvas_open(640, 360);
    studio->look.fraction = 1;
    return studio;
}

static void studio_close(Studio *studio)
{
    assert_int_equal(gfx_stats(studio->canvas.gfx).missing_assets, 0);
    scene_destroy(studio->scene);
    canvas_close(&studio->canvas);
    free(studio);
}

/* On a wiped canvas, as after a seek: all that it shows must follow from the world. */
static SceneFrame frame_of(Studio *studio, SeatMask riders)
{
    Gfx *gfx = studio->canvas.gfx;
    scene_reset(studio->scene, &studio->map, &studio->scenario.world);
    scene_set_riders(studio->scene, riders);
    canvas_wipe(&studio->canvas);
    return scene_frame_of(gfx, studio->scene, board_leave_rim(gfx, &studio->map, AREA, RIM_LANE),
                          studio->look);
}

static uint64_t picture(Studio *studio, SeatMask riders)
{
    Gfx *gfx = frame_of(studio, riders).gfx;
    scene_draw(gfx, studio->scene, board_leave_rim(gfx, &studio->map, AREA, RIM_LANE),
               studio->look);
    return canvas_hash(&studio->canvas);
}

static Color color_at(const Studio *studio, Vec2 point)
{
    SDL_Point at = gfx_canvas_to_window(studio->canvas.gfx, point);
    return canvas_pixel(&studio->canvas, at.x, at.y);
}

/* Which pixels of a painted cell have the colour of its very middle, whatever that is. */
static uint64_t stamp_of(Studio *studio, int team)
{
    studio->scenario.world.paint[cell_at(3, 1)] = (uint8_t)(team + 1);
    SceneFrame frame = frame_of(studio, 0);
    frame_draw_paint(&frame);
    Vec2 middle = board_point(&frame.board, cell_middle(cell_at(3, 1)));
    uint64_t shape = 0;
    for (int y = -20; y <= 20; y += 2) {
        for (int x = -20; x <= 20; x += 2) {
            Vec2 at = {middle.x + (float)x, middle.y + (float)y};
            shape = shape * 31 + (color_at(studio, at) == color_at(studio, middle));
        }
    }
    return shape;
}

static void each_teams_paint_differs_in_shape_and_not_only_in_colour(void **state)
{
    Studio *studio = studio_open(MODE_PAINT);
    uint64_t stamps[MAX_TEAMS];
    for (int team = 0; team < MAX_TEAMS; team++) {
        stamps[team] = stamp_of(studio, team);
        for (int other = 0; other < team; other++) {
            assert_int_not_equal(stamps[team], stamps[other]);
        }
    }
    studio_close(studio);
}

static void water_looks_the_same_over_paint_as_over_bare_floor(void **state)
{
    Studio *studio = studio_open(MODE_PAINT);
    scenario_balloon(&studio->scenario, 3, 3, 1, 2, 1);
    scenario_run(&studio->scenario, 10);
    Board board = frame_of(studio, 0).board;
    Vec2 jet = board_point(&board, cell_middle(cell_at(2, 3)));
    uint64_t painted = picture(studio, 0);
    Color over_paint = color_at(studio, jet);
    memset(studio->scenario.world.paint, 0, sizeof studio->scenario.world.paint);
    assert_int_not_equal(picture(studio, 0), painted);
    assert_int_equal(color_at(studio, jet), over_paint);
    studio_close(studio);
}

static void a_clam_shows_every_number_of_pearls_differently(void **state)
{
    Studio *studio = studio_open(MODE_TREASURE);
    uint64_t last = 0;
    for (int pearls = 0; pearls <= 12; pearls++) {
        canvas_wipe(&studio->canvas);
        clam_draw(studio->canvas.gfx, 0, pearls, (Vec2){100, 100}, 48);
        assert_int_not_equal(canvas_hash(&studio->canvas), last);
        last = canvas_hash(&studio->canvas);
    }
    studio_close(studio);
}

static void a_pearl_shows_loose_and_carried_and_a_person_is_shown_the_way_home(void **state)
{
    Studio *studio = studio_open(MODE_TREASURE);
    World *world = &studio->scenario.world;
    player_place(&world->players[0], cell_at(3, 3));
    uint64_t bare = picture(studio, 0);
    cellset_add(&world->pearls, cell_at(3, 2));
    assert_int_not_equal(picture(studio, 0), bare);
    cellset_remove(&world->pearls, cell_at(3, 2));
    world->players[0].has_pearl = true;
    assert_int_not_equal(picture(studio, 0), bare);

    for (SeatMask people = 0; people <= 1; people++) {
        studio->look.people = people;
        SceneFrame frame = frame_of(studio, 0);
        frame_draw_pearls(&frame);
        assert_int_equal(canvas_painted(&studio->canvas).w > 0, people);
    }
    studio_close(studio);
}

static void a_pearl_does_not_give_away_a_carrier_in_a_bush(void **state)
{
    Studio *studio = studio_open(MODE_TREASURE);
    Player *carrier = &studio->scenario.world.players[0];
    studio->look.people = seat_bit(0) | seat_bit(1);
    carrier->has_pearl = true;
    player_place(carrier, cell_at(2, 2));
    uint64_t first = picture(studio, 0);
    player_place(carrier, cell_at(4, 2));
    assert_int_equal(picture(studio, 0), first);
    studio_close(studio);
}

static Studio *studio_with_rider(void)
{
    Studio *studio = studio_open(MODE_SURVIVAL);
    studio->scenario.world.rules.bubbles = false;
    scenario_soak(&studio->scenario, 0, 1);
    scenario_run(&studio->scenario, 200);
    assert_true(rider_is_riding(&studio->scenario.world, 0));
    return studio;
}

static void a_seat_that_does_not_ride_shows_nothing_on_the_rim(void **state)
{
    Studio *studio = studio_with_rider();
    uint64_t unridden = picture(studio, seat_bit(1));
    assert_int_not_equal(picture(studio, seat_bit(0)), unridden);
    studio->scenario.world.rules.revenge = REVENGE_OFF;
    assert_int_equal(picture(studio, 0), unridden);
    studio_close(studio);
}

static void assert_rider_keeps_to_the_lane(Studio *studio)
{
    SceneFrame frame = frame_of(studio, seat_bit(0));
    frame_draw_riders(&frame);
    SDL_Rect drawn = canvas_painted(&studio->canvas);
    assert_true(drawn.w >= 16 && drawn.h >= 16);
    /* Two canvas units to a pixel, and a pixel's grace for a soft edge. */
    Rect box = rect_inset(
        (Rect){(float)drawn.x * 2, (float)drawn.y * 2, (float)drawn.w * 2, (float)drawn.h * 2}, 2);
    assert_true(rect_contains(AREA, (Vec2){box.x, box.y}));
    assert_true(rect_contains(AREA, (Vec2){box.x + box.w, box.y + box.h}));
    gfx_rect(frame.gfx, rect_inset(frame.board.rect, 2), 0x000000ffu);
    uint64_t with_board_wiped = canvas_hash(&studio->canvas);
    frame = frame_of(studio, seat_bit(0));
    frame_draw_riders(&frame);
    assert_int_equal(canvas_hash(&studio->canvas), with_board_wiped);
}

static void a_rider_is_whole_on_screen_and_covers_no_cell_all_the_way_round(void **state)
{
    static const int SIZES[][2] = {{15, 13}, {15, 5}, {5, 13}};
    Studio *studio = studio_with_rider();
    World *world = &studio->scenario.world;
    /* With no ground to aim at, only the rider is drawn. */
    memset(world->tiles, TILE_STONE, sizeof world->tiles);
    world->rules.tide = false;
    studio->look.people = seat_bit(0);
    for (int i = 0, turn = 0; i < COUNT_OF(SIZES); i++) {
        world->width = studio->map.width = SIZES[i][0];
        world->height = studio->map.height = SIZES[i][1];
        for (int place = 1; place < rim_length(world); place += 331) {
            world->players[0].rim_place = (int16_t)place;
            world->players[0].character = (uint8_t)(turn++ % CHARACTER_COUNT);
            assert_rider_keeps_to_the_lane(studio);
        }
    }
    studio_close(studio);
}

static void the_aim_mark_follows_the_distance_and_a_lob_marks_where_it_will_land(void **state)
{
    Studio *studio = studio_with_rider();
    const World *world = &studio->scenario.world;
    studio->scenario.world.players[0].rim_place = 450;
    uint64_t nearest = picture(studio, seat_bit(0));
    studio->scenario.world.players[0].lob_cells = LOB_FARTHEST;
    assert_int_not_equal(picture(studio, seat_bit(0)), nearest);

    scenario_drop(&studio->scenario, 0);
    SceneFrame frame = frame_of(studio, seat_bit(0));
    frame_draw_lob_in_flight(&frame, &world->balloons[0]);
    assert_int_not_equal(
        color_at(studio, board_point(&frame.board, cell_middle(world->balloons[0].cell))),
        0x000000ffu);
    studio_close(studio);
}

static void a_lobbed_balloon_looks_unlike_a_dropped_one_on_the_ground(void **state)
{
    Studio *studio = studio_with_rider();
    Balloon *balloon = scenario_balloon(&studio->scenario, 3, 3, 0, 2, 90);
    uint64_t dropped = picture(studio, 0);
    balloon->is_lobbed = true;
    assert_int_not_equal(picture(studio, 0), dropped);
    studio_close(studio);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_teams_paint_differs_in_shape_and_not_only_in_colour),
        cmocka_unit_test(water_looks_the_same_over_paint_as_over_bare_floor),
        cmocka_unit_test(a_clam_shows_every_number_of_pearls_differently),
        cmocka_unit_test(a_pearl_shows_loose_and_carried_and_a_person_is_shown_the_way_home),
        cmocka_unit_test(a_pearl_does_not_give_away_a_carrier_in_a_bush),
        cmocka_unit_test(a_seat_that_does_not_ride_shows_nothing_on_the_rim),
        cmocka_unit_test(a_rider_is_whole_on_screen_and_covers_no_cell_all_the_way_round),
        cmocka_unit_test(the_aim_mark_follows_the_distance_and_a_lob_marks_where_it_will_land),
        cmocka_unit_test(a_lobbed_balloon_looks_unlike_a_dropped_one_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
