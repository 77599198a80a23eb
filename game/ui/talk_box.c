#include "game/ui/talk_box.h"

#include <inttypes.h>

#include "base/i18n.h"
#include "draw/hud.h"
#include "draw/shapes.h"
#include "game/flow.h"
#include "sim/readout.h"

enum { LETTERS_TO_A_SOUND = 4, LEAST_LINES = 2, LINES_TO_A_PAGE = 4 };

/* Where the text is still to be spelled out, or NULL once all of it shows. */
static const char *unspelled(const TsTalkBox *talk)
{
    const char *at = talk->text;
    for (int32_t left = ts_floor(talk->letters); *at && left > 0; left--) {
        ts_utf8_next(&at);
    }
    return *at ? at : NULL;
}

static void answer(TsTalkBox *talk, int32_t value)
{
    talk->answered = true;
    talk->answer = value;
}

static void choose(TsFlow *flow, const TsMenuEvent *event)
{
    answer(&flow->talk, event->index);
}

static int digits_of(const TsTalk *line)
{
    int64_t largest =
        llabs(line->least) > llabs(line->most) ? llabs(line->least) : llabs(line->most);
    return snprintf(NULL, 0, "%" PRId64, largest);
}

static int32_t within_range(const TsTalk *line, double value)
{
    return (int32_t)ts_clamp(value, line->least, line->most);
}

/* As on a calculator: digits come in from the right, and start afresh when there is no room. */
static void type(TsTalkBox *talk, char letter, double room)
{
    double size = talk->typing ? fabs((double)talk->number) : 0;
    talk->negative &= talk->typing;
    if (letter == '-') {
        talk->negative = talk->line.least < 0 && !talk->negative;
    } else if (letter) {
        size = (size * 10 < room ? size * 10 : 0) + (letter - '0');
    } else {
        size = floor(fabs((double)talk->number) / 10);
    }
    talk->number = (int32_t)ts_min(size, INT32_MAX) * (talk->negative ? -1 : 1);
    talk->typing = true;
}

static void turn_dial(TsFlow *flow, const TsMenuEvent *event)
{
    TsTalkBox *talk = &flow->talk;
    const TsTalk *line = &talk->line;
    int digits = digits_of(line);
    int column = event->column - (line->least < 0);
    if (event->kind == TS_MENU_TYPED || event->kind == TS_MENU_CLEARED) {
        type(talk, event->letter, pow(10, digits));
        return;
    }
    double value = talk->number;
    if (event->kind == TS_MENU_STEPPED) {
        value = column < 0 ? -value : value + event->step * pow(10, digits - 1 - column);
    } else if (within_range(line, value) == talk->number) {
        answer(talk, talk->number);
    }
    /* A typed number that is out of range is shown corrected, and not yet given. */
    talk->number = within_range(line, value);
    talk->typing = talk->negative = false;
}

static void add_dial(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    const char *sign = talk->number < 0 || talk->negative ? "-" : "+";
    char digits[32];
    snprintf(digits, sizeof digits, "%s%0*lld", talk->line.least < 0 ? sign : "",
             digits_of(&talk->line), llabs(talk->number));
    ts_menu_add(&talk->menu, (TsItem){TS_ITEM_DIAL, ts_flow_say(flow, N_("OK")), turn_dial,
                                      .values = {digits}, .numeric = true});
}

static bool read_value(const char *name, TsWordingValue *value, void *context)
{
    const TsWorld *world = ((const TsFlow *)context)->level->world;
    TsReadout readout = {0};
    bool found = ts_readout(world, ts_subject_of_line(world), name, &readout);
    *value = (TsWordingValue){readout.number, readout.text};
    return found;
}

/* It lasts until the menu is next cleared. */
static const char *worded(TsFlow *flow, TsName text)
{
    TsWording wording = flow->wording;
    wording.read = read_value;
    TsBuffer words = {0};
    ts_wording_fill(&wording, ts_names_text(&flow->level->world->content->names, text), &words);
    const char *kept = ts_arena_strdup(&flow->talk.menu.texts, ts_buffer_text(&words));
    ts_buffer_free(&words);
    return kept;
}

static void fill(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    ts_menu_clear(&talk->menu);
    talk->text = worded(flow, talk->line.text);
    talk->speaker = worded(flow, talk->line.speaker);
    for (int option = 1; talk->line.kind == TS_LINE_CHOOSE && option <= talk->line.most; option++) {
        ts_menu_add(&talk->menu,
                    (TsItem){TS_ITEM_BUTTON, worded(flow, talk->line.options[option - 1]), choose,
                             option, .key = (char)('0' + option)});
    }
    if (talk->line.kind == TS_LINE_ASK) {
        add_dial(flow);
    }
}

static TsTextStyle text_style(const TsTalkBox *talk, const TsSkin *skin)
{
    TsTextStyle style = ts_skin_text(skin, skin->theme->text_color);
    style.size = talk->text_size;
    style.wrap = true;
    return style;
}

/* Text that would be higher than `most` is made smaller. */
static double fit_text(TsTalkBox *talk, const TsSkin *skin, double width, double most)
{
    for (int less = 0;; less++) {
        talk->text_size = skin->size - less;
        TsTextStyle style = text_style(talk, skin);
        style.box.x = width;
        double height = ceil(ts_text_measure(talk->text, &style).y);
        if (height <= most || talk->text_size <= skin->size / 2) {
            return height;
        }
    }
}

static bool fits_page(const char *text, size_t length, const TsTextStyle *style, double most)
{
    char *part = ts_strndup(text, length);
    bool fits = ts_text_measure(part, style).y <= most;
    free(part);
    return fits;
}

/* The bytes of `text` that fill a page. It ends after a sentence or a word where it can. */
static size_t page_length(const char *text, const TsTextStyle *style, double most)
{
    size_t length = 0;
    size_t beyond = strlen(text);
    if (fits_page(text, beyond, style, most)) {
        return beyond;
    }
    while (beyond - length > 1) {
        size_t middle = (length + beyond) / 2;
        *(fits_page(text, middle, style, most) ? &length : &beyond) = middle;
    }
    size_t word = 0;
    for (size_t at = length; at > length / 2; at--) {
        if (text[at] == '\n' || (text[at] == ' ' && strchr(".!?", text[at - 1]))) {
            return at;
        }
        word = !word && text[at] == ' ' ? at : word;
    }
    const char *end = text;
    for (const char *next = text; end == text || next <= text + length; ts_utf8_next(&next)) {
        end = next;
    }
    return word ? word : (size_t)(end - text);
}

/* Cuts the text down to its current page. A line that does not wait has only one. */
static void turn_to_page(TsTalkBox *talk, const TsSkin *skin, double width)
{
    talk->text_size = skin->size;
    TsTextStyle style = text_style(talk, skin);
    style.box.x = width;
    double most = (LINES_TO_A_PAGE + 0.5) * ts_text_measure("A", &style).y;
    const char *rest = talk->text;
    for (int page = 0; talk->waits && *rest && page <= talk->page; page++) {
        size_t length = page_length(rest, &style, most);
        talk->text = ts_arena_strndup(&talk->menu.texts, rest, length);
        rest += length + strspn(rest + length, " \n");
    }
    talk->has_more = talk->waits && *rest;
    talk->menu.items.count = talk->has_more ? 0 : talk->menu.items.count;
}

/* The first thing on the screen that a box would cover, or be covered by. */
static bool find_obstacle(const TsFlow *flow, TsBox box, TsBox *obstacle)
{
    const TsWidgets *widgets = &flow->project->hud.widgets;
    for (size_t i = 0; i < widgets->count; i++) {
        if (ts_widget_box(&flow->skin, &widgets->items[i], &flow->wording, obstacle) &&
            ts_box_touches(box, *obstacle)) {
            return true;
        }
    }
    TsTouchButton buttons[TS_MOST_ACTIONS];
    const TsTouchButton *pause = &buttons[ts_touch_buttons(flow->project, buttons) - 1];
    *obstacle = ts_box_around(pause->centre, (TsVec){pause->radius, pause->radius});
    return flow->input.manner == TS_BY_TOUCH && ts_box_touches(box, *obstacle);
}

/* The box moves inward from its edge until it is clear of the HUD, if the screen has room for that.
 * It does not go back during a line, or a widget that blinks would make it jump. */
static TsBox place_box(TsFlow *flow, TsVec size, double margin)
{
    TsTalkBox *talk = &flow->talk;
    const TsSkin *skin = &flow->skin;
    uint8_t corner = skin->theme->dialogue_corner;
    corner = (uint8_t)(talk->steps_aside ? 6 - corner / 3 * 3 + corner % 3 : corner);
    TsAnchorage place = {corner, corner % 3 == 1 ? 0 : margin, corner / 3 == 1 ? 0 : margin};
    TsBox home = ts_skin_place(skin, place, size);
    double inward = corner / 3 == 2 ? -1 : 1;
    double room = inward < 0 ? home.min.y : skin->screen.y - home.max.y;
    for (double inset = talk->inset; inset <= room;) {
        TsBox box = ts_box_moved(home, (TsVec){0, inward * inset});
        TsBox obstacle;
        if (!find_obstacle(flow, box, &obstacle)) {
            talk->inset = inset;
            return box;
        }
        double overlap = inward < 0 ? box.max.y - obstacle.min.y : obstacle.max.y - box.min.y;
        inset += ceil(overlap + margin / 2);
    }
    talk->inset = 0;
    return home;
}

static void arrange(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    const TsSkin *skin = &flow->skin;
    const TsImage *portrait = talk->portrait;
    double padding = ts_skin_padding(skin);
    double line = ts_skin_line_height(skin);
    double margin = round(skin->size / 2);
    TsVec room = {ts_min(skin->screen.x - 2 * margin, 36 * skin->size) - 2 * padding,
                  skin->screen.y - 2 * (margin + padding)};
    TsVec face = portrait ? (TsVec){portrait->width, portrait->height} : (TsVec){0, 0};
    face = ts_vec_scale(face, ts_min(1, ts_min(room.x / 3 / face.x, room.y / 2 / face.y)));
    double left = portrait ? face.x + padding : 0;
    double width = room.x - left;
    turn_to_page(talk, skin, width - skin->size);
    double name = *talk->speaker ? line : 0;
    double menu = ts_min(ts_menu_measure(&talk->menu, skin, width).y, room.y / 2);
    double gap = menu > 0 ? round(margin / 2) : 0;
    double text =
        fit_text(talk, skin, width - (menu > 0 ? 0 : skin->size), room.y - name - menu - gap);
    double height = ts_max(name + ts_max(text + gap + menu, LEAST_LINES * line), face.y);

    talk->box = place_box(flow, (TsVec){room.x + 2 * padding, height + 2 * padding}, margin);
    TsBox inner = ts_box_grown(talk->box, -padding);
    talk->portrait_box = (TsBox){inner.min, ts_vec_add(inner.min, face)};
    inner.min.x += left;
    talk->speaker_box = talk->text_box = inner;
    talk->text_box.min.y += name;
    talk->text_box.max.x -= menu > 0 ? 0 : skin->size;
    inner.min.y += name + text + gap;
    inner.max.y = inner.min.y + menu;
    ts_menu_arrange(&talk->menu, skin, inner);
}

static void refresh(TsFlow *flow)
{
    fill(flow);
    arrange(flow);
}

static bool hides_player(const TsFlow *flow)
{
    const TsWorld *world = flow->level->world;
    TsEntity player = ts_world_player(world, 1);
    return player.generation &&
           ts_box_touches(ts_box_moved(flow->talk.box, ts_world_view(world).min),
                          ts_world_bounds(world, player));
}

static void choose_side(TsFlow *flow)
{
    for (int tries = 0; tries < 2 && hides_player(flow); tries++) {
        flow->talk.steps_aside = !flow->talk.steps_aside;
        flow->talk.inset = 0;
        refresh(flow);
    }
}

static void begin_line(TsFlow *flow, const TsTalk *line)
{
    TsTalkBox *talk = &flow->talk;
    const TsContent *content = flow->level->world->content;
    bool asks = line->kind == TS_LINE_ASK;
    /* A number that is asked for again starts from the last answer. */
    int32_t number = talk->open ? talk->number : 0;
    bool steps_aside = talk->open && talk->steps_aside;
    ts_talk_box_free(talk);
    *talk = (TsTalkBox){true, .steps_aside = steps_aside,
                        .number = asks ? within_range(line, number) : number};
    talk->menu.column = asks ? digits_of(line) - 1 + (line->least < 0) : 0;
    if (line->portrait) {
        /* Loading the level has warned of a file that is not there. */
        char *path = ts_content_path(content, line->portrait);
        bool exists = ts_files_kind(flow->project->files, path) == TS_FILE_REGULAR;
        talk->portrait =
            ts_assets_image(content->assets, path, 0, exists ? flow->report : NULL, path, 0);
        free(path);
    }
}

void ts_talk_box_follow(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    const TsTalk *line = ts_world_talk(flow->level->world);
    bool waits = line->kind && line->waits;
    if (waits && !talk->waits) {
        ts_input_yield(&flow->input);
        flow->navigator = (TsNavigator){0};
    }
    bool begins = line->kind && (!talk->open || line->serial != talk->line.serial);
    if (begins) {
        begin_line(flow, line);
    }
    talk->open = line->kind != TS_LINE_NONE;
    talk->waits = waits;
    talk->line = *line;
    if (talk->open) {
        refresh(flow);
    }
    if (begins) {
        choose_side(flow);
    }
}

void ts_talk_box_advance(TsFlow *flow, double seconds)
{
    TsTalkBox *talk = &flow->talk;
    const TsTheme *theme = &flow->project->theme;
    if (!talk->open || !unspelled(talk)) {
        return;
    }
    double before = talk->letters;
    talk->letters = theme->letter_rate > 0 ? before + theme->letter_rate * seconds : HUGE_VAL;
    if (ceil(talk->letters / LETTERS_TO_A_SOUND) > ceil(before / LETTERS_TO_A_SOUND)) {
        ts_flow_sound(flow, theme->talk_sound, TS_BUS_VOICE);
    }
}

static void go_on(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    if (talk->has_more) {
        talk->page++;
        talk->letters = 0;
        refresh(flow);
    } else {
        answer(talk, 0);
    }
}

void ts_talk_box_nudge(TsFlow *flow, TsNudge nudge)
{
    TsTalkBox *talk = &flow->talk;
    bool goes_on = nudge.kind == TS_NUDGE_ACCEPT || nudge.kind == TS_NUDGE_PRESS ||
                   nudge.kind == TS_NUDGE_BACK;
    if (talk->answered) {
        return;
    }
    if (unspelled(talk)) {
        talk->letters = goes_on ? HUGE_VAL : talk->letters;
    } else if (talk->menu.items.count) {
        ts_flow_nudge(flow, &talk->menu, nudge);
        refresh(flow);
    } else if (goes_on) {
        ts_flow_sound(flow, flow->project->theme.move_sound, TS_BUS_EFFECTS);
        go_on(flow);
    }
}

TsCommands ts_talk_box_commands(TsTalkBox *talk)
{
    TsCommands commands = {{{.answers = talk->answered, .answer = talk->answer}}};
    talk->answered = false;
    return commands;
}

void ts_draw_talk_box(TsDrawList *list, const TsFlow *flow)
{
    const TsTalkBox *talk = &flow->talk;
    const TsSkin *skin = &flow->skin;
    if (!talk->open) {
        return;
    }
    ts_draw_panel(list, skin, talk->box);
    if (talk->portrait) {
        ts_draw_stretched(list, talk->portrait, ts_image_rect(talk->portrait), talk->portrait_box,
                          TS_WHITE);
    }
    ts_draw_text_in(list, talk->speaker, ts_skin_text(skin, skin->theme->accent_color),
                    talk->speaker_box);
    TsTextStyle style = text_style(talk, skin);
    style.end = unspelled(talk);
    ts_draw_text_in(list, talk->text, style, talk->text_box);
    if (!style.end && talk->menu.items.count) {
        ts_draw_menu(list, &talk->menu, skin, true);
    } else if (!style.end && talk->waits) {
        TsVec corner = {talk->speaker_box.max.x - skin->size / 3,
                        talk->speaker_box.max.y - skin->size / 3};
        corner.y += fmod(flow->age, 1) < 0.5 ? 0 : round(skin->size / 8);
        ts_draw_arrow(list, corner, skin->size / 3, (TsVec){0, 1}, skin->theme->accent_color);
    }
}

void ts_talk_box_free(TsTalkBox *talk)
{
    ts_menu_free(&talk->menu);
    *talk = (TsTalkBox){0};
}
