/* Dialogue as players see and answer it. */
#include "asset/image.h"
#include "tests/game/probes.h"

#define KEY(name) SDL_SCANCODE_##name

/* The hero stands at a sign that holds this conversation, and has just pressed E. */
static Game *start_talking_with(const char *settings, const char *lines, const char *arguments)
{
    game_write(
        stage_join("<variable name='said' value='-1'/><language name='en'/><language name='fr' "
                   "source='fr.po'/>"
                   "<dialogue name='talk' pauses='false'>",
                   lines, "</dialogue>", settings, NULL),
        stage_join(stage_object("hero", "p1", 100, 320, NULL),
                   stage_object("sign", "", 100, 320, "variable.dialogue=talk;variable.text=Owl"),
                   NULL));
    Game *game = game_start(stage_join("level.tmx ", arguments, NULL));
    game_frames(game, 2);
    game_tap(game, KEY(E));
    game_frames(game, 3);
    ck_assert(game->flow->talk.open);
    return game;
}

static Game *start_talking(const char *lines, const char *arguments)
{
    return start_talking_with("", lines, arguments);
}

static void assert_said(Game *game, double expected)
{
    game_frames(game, 3);
    double said = 0;
    ck_assert(ts_wording_value(&game->flow->wording, "said", &said));
    ck_assert_double_eq(said, expected);
    ck_assert(!game->flow->talk.open);
}

static void click(Game *game, TsVec at)
{
    game_mouse(game, SDL_MOUSEBUTTONDOWN, at);
    game_mouse(game, SDL_MOUSEBUTTONUP, at);
    game_frames(game, 1);
}

TEST(a_press_spells_a_line_out_and_the_next_closes_it_without_a_jump)
{
    Game *game = start_talking("<say text='A line that takes a while to be spelled out.'/>",
                               "--record out.run");
    game_tap(game, KEY(SPACE));
    game_frames(game, 3);
    ck_assert(game->flow->talk.open);
    game_key(KEY(SPACE), true);
    game_frames(game, 20);
    ck_assert(!game->flow->talk.open && stage_grounded(game_stage(game), "p1"));
    game_quit(game, TS_EXIT_DONE);
    assert_contains(test_read("out.run"), " @answer 0\n");
    ck_assert_ptr_null(strstr(test_read("out.run"), "jump"));
}

TEST(a_long_line_comes_in_pages_and_its_options_with_the_last)
{
    static const char *const PIECES[] = {"The bridge is out. ", "onward ", "桥断了"};
    for (size_t kind = 0; kind < TS_COUNT(PIECES); kind++) {
        const char *text = "";
        for (int i = 0; i < 120; i++) {
            text = stage_join(text, PIECES[kind], NULL);
        }
        Game *game =
            start_talking(stage_join("<choose text='", text, "End'><option text='Yes'>",
                                     "<set variable='said' value='1'/></option></choose>", NULL),
                          "");
        const TsTalkBox *talk = &game->flow->talk;
        const char *read = "";
        for (; talk->has_more; game_tap(game, KEY(SPACE), KEY(SPACE))) {
            ck_assert(!talk->menu.items.count && ts_box_size(talk->box).y < 130);
            ck_assert(kind || talk->text[strlen(talk->text) - 1] == '.');
            read = stage_join(read, talk->text, kind < 2 ? " " : "", NULL);
        }
        ck_assert_int_gt(talk->page, 1);
        ck_assert_str_eq(stage_join(read, talk->text, NULL), stage_join(text, "End", NULL));
        game_tap(game, KEY(SPACE), KEY(SPACE));
        assert_said(game, 1);
        game_quit(game, TS_EXIT_DONE);
    }
}

TEST(the_box_goes_to_the_other_edge_rather_than_hide_the_player)
{
    Game *game = start_talking("<say text='?'/>", "");
    const TsWorld *world = game->flow->level->world;
    ck_assert_double_gt(320 - ts_world_view(world).min.y, 300);
    ck_assert_double_lt(game->flow->talk.box.max.y, 180);
    game_quit(game, TS_EXIT_DONE);
}

TEST(the_box_keeps_clear_of_the_widgets_that_show)
{
    static const struct {
        const char *widgets;
        double top;
    } CASES[] = {
        {"", 8},
        {"<bar value='50' y='10'/>", 24},
        {"<bar value='50' y='30' anchor='top'/><bar value='50' y='10'/>", 44},
        {"<bar value='50' y='10' when='coins'/>", 8},
        {"<bar value='50' y='10' width='20'/>", 8},
        {"<bar value='50' x='40' width='10' height='350'/>", 8},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        Game *game = start_talking_with(stage_join("<hud>", CASES[i].widgets, "</hud>", NULL),
                                        "<say text='?'/>", "");
        ck_assert_msg(game->flow->talk.box.min.y == CASES[i].top, "%s: %g", CASES[i].widgets,
                      game->flow->talk.box.min.y);
        game_quit(game, TS_EXIT_DONE);
    }
}

TEST(the_box_rises_over_a_widget_that_appears_and_stays_there)
{
    Game *game = start_talking_with(
        "<display height='800'/><hud><bar value='50' anchor='bottom' y='12' when='said == "
        "1'/></hud>",
        "<parallel><say text='?'/><sequence><wait seconds='0.2'/><set variable='said' value='1'/>"
        "<wait seconds='0.2'/><set variable='said' value='0'/><wait seconds='9'/></sequence>"
        "</parallel>",
        "");
    const TsBox *box = &game->flow->talk.box;
    ck_assert_double_gt(box->max.y, 800 - 22);
    for (int look = 0; look < 2; look++) {
        game_frames(game, 15);
        ck_assert(box->max.y < 800 - 22 && box->max.y > 800 - 32);
    }
    game_quit(game, TS_EXIT_DONE);
}

TEST(the_box_keeps_clear_of_the_pause_button)
{
    Game *game = start_talking_with("<hud/>", "<say text='?'/>", "");
    game_finger(game, SDL_FINGERMOTION, 1, (TsVec){9, 200});
    game_frames(game, 1);
    ck_assert_double_gt(game->flow->talk.box.min.y, 38);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_portrait_stands_beside_the_words_and_an_unusable_one_warns_once)
{
    uint32_t pixels[48 * 48];
    for (size_t i = 0; i < TS_COUNT(pixels); i++) {
        pixels[i] = 0xff12ab34U;
    }
    TsBuffer png = {0};
    ts_image_encode_png(&(TsImage){48, 48, pixels}, &png);
    ck_assert(ts_disk_write_buffer("face.png", &png, NULL));
    ts_buffer_free(&png);
    test_write("bad.png", "no picture");
    Game *game =
        start_talking("<say speaker='Owl' text='?' portrait='face.png'/>"
                      "<say text='!' portrait='bad.png'/><say text='.' portrait='bad.png'/>",
                      "");
    const TsTalkBox *talk = &game->flow->talk;
    TsVec middle = ts_box_centre(talk->portrait_box);
    assert_contains(game_words(game), "Owl|?|");
    ck_assert_uint_eq(game_pixel(game, middle.x, middle.y), 0x12ab34);
    ck_assert_double_gt(talk->text_box.min.x, talk->portrait_box.min.x + 48);
    for (int line = 0; line < 2; line++) {
        game_tap(game, KEY(SPACE));
        game_frames(game, 4);
        ck_assert(talk->portrait->missing);
    }
    game_quit(game, TS_EXIT_DONE);
    assert_contains(game_problems(), "warning: cannot use the image");
    ck_assert_str_eq(strchr(game_problems(), '\n'), "\n");
}

TEST(a_line_is_translated_and_then_filled_in)
{
    test_write("fr.po", "msgid \"Owl\"\nmsgstr \"Hibou\"\n"
                        "msgid \"{said:00}: press {@jump}\"\nmsgstr \"{@jump} ({said:00})\"\n"
                        "msgid \"Space\"\nmsgstr \"Espace\"");
    Game *game =
        start_talking("<say speaker='{text}' text='{said:00}: press {@jump}'/>", "--language fr");
    ck_assert_str_eq(game->flow->talk.speaker, "Hibou");
    ck_assert_str_eq(game->flow->talk.text, "Espace (-01)");
    SDL_Joystick *pad = game_plug(game);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    ck_assert_str_eq(game->flow->talk.text, "A (-01)");
    game_quit(game, TS_EXIT_DONE);
    ck_assert_str_eq(game_problems(), "");
}

TEST(an_option_is_chosen_by_arrows_its_digit_a_controller_or_the_mouse)
{
    for (int way = 0; way < 4; way++) {
        Game *game =
            start_talking("<choose text='?'><option text='No'/><option text='Hidden' if='coins'/>"
                          "<option text='Yes'><set variable='said' value='1'/></option></choose>",
                          "");
        ck_assert_uint_eq(game_menu(game)->items.count, 2);
        if (way < 2) {
            game_choose(game, way ? game_plug(game) : NULL, "Yes");
        } else if (way == 2) {
            game_tap(game, KEY(2));
        } else {
            click(game, ts_box_centre(game_item(game, "Yes")->box));
        }
        assert_said(game, 1);
        game_quit(game, TS_EXIT_DONE);
    }
}

#define GUESS "<ask text='?' variable='said' min='1' max='100'/>"

TEST(a_number_is_typed_and_one_out_of_range_is_corrected_first)
{
    Game *game = start_talking(GUESS GUESS, "");
    game_tap(game, KEY(7), KEY(KP_5), KEY(0), KEY(RETURN));
    ck_assert_str_eq(game_item(game, "OK")->values[0], "100");
    game_tap(game, KEY(RETURN));
    game_frames(game, 4);
    game_tap(game, KEY(4), KEY(9), KEY(BACKSPACE), KEY(2), KEY(RETURN));
    assert_said(game, 42);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_number_is_dialled_with_a_controller_and_the_mouse)
{
    Game *game = start_talking(GUESS, "");
    SDL_Joystick *pad = game_plug(game);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    TsBox tens = ts_item_part(game_menu(game), game_item(game, "OK"), 1);
    click(game, ts_vec_lerp(tens.min, tens.max, 0.2));
    click(game, ts_box_centre(ts_item_part(game_menu(game), game_item(game, "OK"), 3)));
    assert_said(game, 22);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_number_can_be_negative)
{
    Game *game = start_talking("<ask text='?' variable='said' min='-40' max='9'/>", "");
    game_tap(game, KEY(MINUS), KEY(2), KEY(5), KEY(RETURN));
    assert_said(game, -25);
    game_quit(game, TS_EXIT_DONE);
}

TEST(dialogue_can_be_paused_and_a_timed_line_leaves_the_player_free)
{
    Game *game = start_talking("<say text='?'/><say text='Run!' seconds='5'/>", "");
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Resume");
    game_frames(game, 3);
    ck_assert_str_eq(game->flow->talk.text, "?");
    game_tap(game, KEY(E));
    game_frames(game, 3);
    ck_assert(game->flow->talk.open && !game->flow->talk.waits);
    game_key(KEY(SPACE), true);
    game_frames(game, 3);
    ck_assert(game->flow->talk.open && !stage_grounded(game_stage(game), "p1"));
    game_quit(game, TS_EXIT_DONE);
}
