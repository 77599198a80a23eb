/* The options for sound, the display and the language. Each takes effect as it is changed. */
#include "base/i18n.h"
#include "base/number.h"
#include "game/ui/pages.h"

static const int32_t FRAME_CAPS[] = {0, 30, 60, 120, 144, 240};

static size_t stepped(size_t index, int step, size_t count)
{
    return (index + (step > 0 ? 1 : count - 1)) % count;
}

static void add_choice(TsFlow *flow, TsPage *page, const char *label, const char *value,
                       TsItemAction *act, int index)
{
    ts_menu_add(&page->menu,
                (TsItem){TS_ITEM_CHOICE, ts_flow_say(flow, label), act, index, {value}});
}

/* An item's index is a bus. */
static void change_volume(TsFlow *flow, const TsMenuEvent *event)
{
    TsBusOptions *bus = &flow->options.buses[event->index];
    bus->mute = event->kind == TS_MENU_CHOSEN && !bus->mute;
    bus->volume = event->kind == TS_MENU_SLID ? event->level : bus->volume;
}

static void build_sound(TsFlow *flow, TsPage *page)
{
    static const struct {
        TsBus bus;
        const char *label;
    } BUSES[] = {
        {TS_BUS_MASTER, N_("Everything")}, {TS_BUS_MUSIC, N_("Music")},
        {TS_BUS_EFFECTS, N_("Effects")},   {TS_BUS_AMBIENT, N_("Ambience")},
        {TS_BUS_VOICE, N_("Voices")},
    };
    ts_begin_subpage(flow, page, "sound", N_("Sound"));
    page->hint = ts_flow_say(flow, N_("Choose a line to mute it."));
    for (size_t i = 0; i < TS_COUNT(BUSES); i++) {
        const TsBusOptions *bus = &flow->options.buses[BUSES[i].bus];
        char percent[16];
        snprintf(percent, sizeof percent, "%d%%", (int)lround(bus->volume * 100));
        ts_menu_add(&page->menu, (TsItem){TS_ITEM_SLIDER,
                                          ts_flow_say(flow, BUSES[i].label),
                                          change_volume,
                                          (int)BUSES[i].bus,
                                          {bus->mute ? ts_flow_say(flow, N_("Muted")) : percent},
                                          bus->volume,
                                          .faint = bus->mute});
    }
    ts_add_back(flow, page);
}

static const struct {
    const char *label;
    size_t offset;
} SWITCHES[] = {
    {N_("Full screen"), offsetof(TsDisplayOptions, full_screen)},
    {N_("Whole pixels"), offsetof(TsDisplayOptions, whole_scale)},
    {N_("Screen shake"), offsetof(TsDisplayOptions, shake)},
    {N_("Vertical sync"), offsetof(TsDisplayOptions, vsync)},
};

static bool *switch_of(TsFlow *flow, int index)
{
    return (bool *)((char *)&flow->options.display + SWITCHES[index].offset);
}

static void flip(TsFlow *flow, const TsMenuEvent *event)
{
    bool *on = switch_of(flow, event->index);
    *on = !*on;
}

static void change_frame_cap(TsFlow *flow, const TsMenuEvent *event)
{
    int32_t *cap = &flow->options.display.frame_cap;
    size_t index = TS_COUNT(FRAME_CAPS) - 1;
    while (FRAME_CAPS[index] > *cap) {
        index--;
    }
    *cap = FRAME_CAPS[stepped(index, event->step, TS_COUNT(FRAME_CAPS))];
}

static void build_display(TsFlow *flow, TsPage *page)
{
    int32_t cap = flow->options.display.frame_cap;
    ts_begin_subpage(flow, page, "display", N_("Display"));
    for (int i = 0; i < (int)TS_COUNT(SWITCHES); i++) {
        add_choice(flow, page, SWITCHES[i].label,
                   ts_flow_say(flow, *switch_of(flow, i) ? N_("On") : N_("Off")), flip, i);
    }
    TsNumberText number = ts_integer_text(cap);
    add_choice(flow, page, N_("Frame limit"),
               cap ? number.text : ts_flow_say(flow, N_("As the display")), change_frame_cap, 0);
    ts_add_back(flow, page);
}

static void open_sound(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_sound);
}

static void open_display(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_display);
}

static void change_language(TsFlow *flow, const TsMenuEvent *event)
{
    const TsLanguages *languages = &flow->languages;
    ts_flow_speak(flow, stepped(languages->current, event->step, languages->count));
    flow->options.language = languages->items[languages->current].name;
}

static void build_options(TsFlow *flow, TsPage *page)
{
    const TsLanguage *language = &flow->languages.items[flow->languages.current];
    ts_begin_subpage(flow, page, "options", N_("Options"));
    ts_add_button(flow, page, N_("Sound"), open_sound);
    ts_add_button(flow, page, N_("Display"), open_display);
    ts_add_button(flow, page, N_("Controls"), ts_open_controls);
    if (flow->languages.count > 1) {
        /* Each language names itself, so that a player can find it from any other. */
        add_choice(flow, page, NULL, language->label ? language->label : language->name,
                   change_language, 0);
    }
    ts_add_back(flow, page);
}

void ts_open_options(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_options);
}
