#include "game/ui/talk_box.h"

#include <inttypes.h>

#include "base/i18n.h"
#include "draw/shapes.h"
#include "game/flow.h"

enum { LETTERS_TO_A_SOUND = 4, LEAST_LINES = 2 };

/* Where the text is still to be spelled out, or NULL once all of it shows. */
static const char *unspelled(const TsTalkBox *talk)
{
    const char *at = ts_buffer_text(&talk->text);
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

static int digits_of(const TsSaying *saying)
{
    int64_t largest =
        llabs(saying->least) > llabs(saying->most) ? llabs(saying->least) : llabs(saying->most);
    return snprintf(NULL, 0, "%" PRId64, largest);
}

static int32_t within_range(const TsSaying *saying, double value)
{
    return (int32_t)ts_clamp(value, saying->least, saying->most);
}

/* As on a calculator: digits come in from the right, and start afresh when there is no room. */
static void type(TsTalkBox *talk, char letter, double room)
{
    double size = talk->typing ? fabs((double)talk->number) : 0;
    talk->negative &= talk->typing;
    if (letter == '-') {
        talk->negative = talk->saying.least < 0 && !talk->negative;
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
    const TsSaying *saying = &talk->saying;
    int digits = digits_of(saying);
    int column = event->column - (saying->least < 0);
    if (event->kind == TS_MENU_TYPED || event->kind == TS_MENU_CLEARED) {
        type(talk, event->letter, pow(10, digits));
        return;
    }
    double value = talk->number;
    if (event->kind == TS_MENU_STEPPED) {
        value = column < 0 ? -value : value + event->step * pow(10, digits - 1 - column);
    } else if (within_range(saying, value) == talk->number) {
        answer(talk, talk->number);
    }
    /* A typed number that is out of range is shown corrected, and not yet given. */
    talk->number = within_range(saying, value);
    talk->typing = talk->negative = false;
}

static void add_dial(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    const char *sign = talk->number < 0 || talk->negative ? "-" : "+";
    char digits[32];
    snprintf(digits, sizeof digits, "%s%0*lld", talk->saying.least < 0 ? sign : "",
             digits_of(&talk->saying), llabs(talk->number));
    ts_menu_add(&talk->menu, (TsItem){TS_ITEM_DIAL, ts_flow_say(flow, N_("OK")), turn_dial,
                                      .values = {digits}, .numeric = true});
}

static void fill(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    ts_buffer_truncate(&talk->text, 0);
    ts_wording_fill(&flow->wording, talk->saying.text, &talk->text);
    ts_menu_clear(&talk->menu);
    for (size_t i = 0; i < talk->saying.choice_count; i++) {
        TsBuffer label = {0};
        ts_wording_fill(&flow->wording, talk->saying.choices[i].text, &label);
        ts_menu_add(&talk->menu,
                    (TsItem){TS_ITEM_BUTTON, ts_buffer_text(&label), choose,
                             talk->saying.choices[i].answer, .key = (char)(i < 9 ? '1' + i : 0)});
        ts_buffer_free(&label);
    }
    if (talk->saying.asks_number) {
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
        double height = ceil(ts_text_measure(ts_buffer_text(&talk->text), &style).y);
        if (height <= most || talk->text_size <= skin->size / 2) {
            return height;
        }
    }
}

static void arrange(TsTalkBox *talk, const TsSkin *skin)
{
    const TsImage *portrait = talk->saying.portrait;
    double padding = ts_skin_padding(skin);
    double line = ts_skin_line_height(skin);
    double margin = round(skin->size / 2);
    TsVec room = {ts_min(skin->screen.x - 2 * margin, 36 * skin->size) - 2 * padding,
                  skin->screen.y - 2 * (margin + padding)};
    TsVec face = portrait ? (TsVec){portrait->width, portrait->height} : (TsVec){0, 0};
    face = ts_vec_scale(face, ts_min(1, ts_min(room.x / 3 / face.x, room.y / 2 / face.y)));
    double left = portrait ? face.x + padding : 0;
    double width = room.x - left;
    double name = talk->saying.speaker && *talk->saying.speaker ? line : 0;
    double menu = ts_min(ts_menu_measure(&talk->menu, skin, width).y, room.y / 2);
    double gap = menu > 0 ? round(margin / 2) : 0;
    double text =
        fit_text(talk, skin, width - (menu > 0 ? 0 : skin->size), room.y - name - menu - gap);
    double height = ts_max(name + ts_max(text + gap + menu, LEAST_LINES * line), face.y);

    uint8_t corner = skin->theme->dialogue_corner;
    TsAnchorage place = {corner, corner % 3 == 1 ? 0 : margin, corner / 3 == 1 ? 0 : margin};
    talk->box = ts_skin_place(skin, place, (TsVec){room.x + 2 * padding, height + 2 * padding});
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
    arrange(&flow->talk, &flow->skin);
}

void ts_talk_box_follow(TsFlow *flow)
{
    TsTalkBox *talk = &flow->talk;
    TsSaying saying;
    if (!ts_level_saying(flow->level, &saying, flow->report)) {
        talk->open = false;
        return;
    }
    if (!talk->open) {
        ts_input_yield(&flow->input);
        flow->navigator = (TsNavigator){0};
    }
    if (!talk->open || saying.serial != talk->saying.serial) {
        /* A number that is asked for again starts from the last answer. */
        int32_t number = talk->open ? talk->number : 0;
        ts_talk_box_free(talk);
        *talk = (TsTalkBox){true,
                            .number = saying.asks_number ? within_range(&saying, number) : number};
        talk->menu.column = saying.asks_number ? digits_of(&saying) - 1 + (saying.least < 0) : 0;
    }
    talk->saying = saying;
    refresh(flow);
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
        answer(talk, 0);
    }
}

TsCommands ts_talk_box_commands(TsTalkBox *talk)
{
    TsCommands commands = {0};
    if (talk->answered) {
        ts_level_answer(&commands, talk->answer);
    }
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
    if (talk->saying.portrait) {
        ts_draw_stretched(list, talk->saying.portrait, ts_image_rect(talk->saying.portrait),
                          talk->portrait_box, TS_WHITE);
    }
    ts_draw_text_in(list, ts_flow_say(flow, talk->saying.speaker),
                    ts_skin_text(skin, skin->theme->accent_color), talk->speaker_box);
    TsTextStyle style = text_style(talk, skin);
    style.end = unspelled(talk);
    ts_draw_text_in(list, ts_buffer_text(&talk->text), style, talk->text_box);
    if (!style.end && talk->menu.items.count) {
        ts_draw_menu(list, &talk->menu, skin, true);
    } else if (!style.end) {
        TsVec corner = {talk->speaker_box.max.x - skin->size / 3,
                        talk->speaker_box.max.y - skin->size / 3};
        corner.y += fmod(flow->age, 1) < 0.5 ? 0 : round(skin->size / 8);
        ts_draw_arrow(list, corner, skin->size / 3, (TsVec){0, 1}, skin->theme->accent_color);
    }
}

void ts_talk_box_free(TsTalkBox *talk)
{
    ts_buffer_free(&talk->text);
    ts_menu_free(&talk->menu);
    *talk = (TsTalkBox){0};
}
