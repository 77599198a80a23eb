#include "base/i18n.h"
#include "design/project_sections.h"

enum { MOST_WIDGETS = 256, MOST_OPENINGS = 32, MOST_LANGUAGES = 64, MOST_FONTS = 8 };

#define FARTHEST 16384

static const char *const CORNERS[] = {"top-left",     "top",   "top-right",   "left",
                                      "centre",       "right", "bottom-left", "bottom",
                                      "bottom-right", NULL};

static const TsField THEME_FIELDS[] = {
    {TS_TEXT(TsTheme, font, "font", FONT), .help = N_("The font of all text.")},
    {TS_TEXT(TsTheme, heading_font, "heading-font", FONT), .help = N_("The font of headings.")},
    {TS_NUMBER(TsTheme, size, "size"), "0", 0, 256, N_("px"),
     N_("The size of text. 0 suits it to the resolution.")},
    {TS_NUMBER(TsTheme, heading_size, "heading-size"), "0", 0, 256, N_("px"),
     N_("The size of the title. 0 suits it to the text.")},
    {TS_BOOL(TsTheme, pixelated, "pixelated"), "false",
     .help = N_("Draws text and menus in the game's own pixels, rather than the window's.")},
    {TS_COLOR(TsTheme, text_color, "text-color"), "#f7ecd0", .help = N_("Text.")},
    {TS_COLOR(TsTheme, accent_color, "accent-color"), "#ffe680",
     .help = N_("Headings, speakers' names and what is selected.")},
    {TS_COLOR(TsTheme, faint_color, "faint-color"), "#97a1b3", .help = N_("Hints.")},
    {TS_COLOR(TsTheme, outline_color, "outline-color"), "#241b2f",
     .help = N_("The edge around text that stands on no panel.")},
    {TS_COLOR(TsTheme, panel_color, "panel-color"), "#ee241b2f",
     .help = N_("The panels of menus and dialogue.")},
    {TS_COLOR(TsTheme, border_color, "border-color"), "#717893", .help = N_("Their borders.")},
    {TS_COLOR(TsTheme, shade_color, "shade-color"), "#70241b2f",
     .help = N_("What is laid over the game behind a menu.")},
    {TS_NUMBER(TsTheme, border, "border"), "1", 0, 64, N_("px"), N_("The width of a border.")},
    {TS_NUMBER(TsTheme, rounding, "rounding"), "5", 0, 64, N_("px"),
     N_("The radius of a panel's corners.")},
    {TS_TEXT(TsTheme, panel_image, "panel-image", IMAGE),
     .help = N_("A picture for panels. Its corners keep their size, and the rest stretches.")},
    {TS_INTEGER(TsTheme, panel_edge, "panel-edge"), "8", 0, FARTHEST, N_("px"),
     N_("The size of that picture's corners.")},
    {TS_TEXT(TsTheme, cursor_image, "cursor-image", IMAGE),
     .help = N_("A picture that points at the selected line of a menu.")},
    {TS_CHOICE(TsTheme, dialogue_corner, "dialogue"), "bottom",
     .help = N_("Where dialogue stands."), .choices = CORNERS},
    {TS_NUMBER(TsTheme, letter_rate, "letters"), "60", 0, 1e4, N_("per second"),
     N_("How fast dialogue is spelled out. 0 shows it at once.")},
    {TS_NUMBER(TsTheme, fade, "fade"), "0.3", 0, 10, N_("s"),
     N_("How long the picture takes to fade out, and in again, between maps.")},
    {TS_TEXT(TsTheme, move_sound, "move-sound", SOUND), .help = N_("Moving in a menu.")},
    {TS_TEXT(TsTheme, accept_sound, "accept-sound", SOUND), .help = N_("Choosing in a menu.")},
    {TS_TEXT(TsTheme, back_sound, "back-sound", SOUND), .help = N_("Leaving a menu.")},
    {TS_TEXT(TsTheme, talk_sound, "talk-sound", SOUND),
     .help = N_("Repeats on the voice bus while dialogue is spelled out.")},
};

const TsSection TS_THEME_SECTION = {
    TS_SCHEMA("theme", TsTheme, THEME_FIELDS,
              N_("How menus, dialogue and the HUD look and sound.")),
    TS_SECTION_SINGLE,
    offsetof(TsProject, theme),
};

#define PLACE_FIELDS(Struct, corner_)                                                              \
    {TS_CHOICE(Struct, place.corner, "anchor"), corner_,                                           \
     .help = N_("The part of the screen that it keeps to."), .choices = CORNERS},                  \
        {TS_NUMBER(Struct, place.x, "x"),                                                          \
         "0",                                                                                      \
         -FARTHEST,                                                                                \
         FARTHEST,                                                                                 \
         N_("px"),                                                                                 \
         N_("From the anchor's side inward, or from the middle to the right.")},                   \
    {                                                                                              \
        TS_NUMBER(Struct, place.y, "y"), "0", -FARTHEST, FARTHEST, N_("px"),                       \
            N_("From the anchor's side inward, or from the middle downward.")                      \
    }

#define WIDGET_FIELDS                                                                              \
    PLACE_FIELDS(TsWidget, "top-left"),                                                            \
    {                                                                                              \
        TS_TEXT(TsWidget, when, "when", READOUT), .help = N_("It shows only while this is not 0.") \
    }

static const TsField TEXT_FIELDS[] = {
    {TS_TEXT(TsWidget, text, "text", NOTHING),
     .help = N_("What it says. {coins} is a value, {score:000} has leading zeros, {timer:time} is "
                "minutes and seconds, and {@jump} is the player's key for an action."),
     .translated = true},
    WIDGET_FIELDS,
    {TS_NUMBER(TsWidget, size, "size"), "0", 0, 256, N_("px"), N_("0 is the theme's size.")},
    {TS_COLOR(TsWidget, color, "color"), .help = N_("Without one, the theme's.")},
    {TS_NUMBER(TsWidget, width, "width"), "0", 0, FARTHEST, N_("px"),
     N_("Where lines are wrapped. 0 is the screen's width.")},
    {TS_BOOL(TsWidget, panel, "panel"), "false", .help = N_("Whether it stands on a panel.")},
};

static const TsField BAR_FIELDS[] = {
    {TS_TEXT(TsWidget, value, "value", READOUT),
     .help =
         N_("What it shows, such as player.health. It is hidden while there is no such value.")},
    {TS_TEXT(TsWidget, most, "max", READOUT), "100", .help = N_("The value that fills it.")},
    WIDGET_FIELDS,
    {TS_NUMBER(TsWidget, width, "width"), "100", 1, FARTHEST, N_("px"),
     N_("A bar that is taller than it is wide fills upward.")},
    {TS_NUMBER(TsWidget, height, "height"), "10", 1, FARTHEST, N_("px"), N_("Its height.")},
    {TS_COLOR(TsWidget, color, "color"), "#d63a42", .help = N_("The full part.")},
    {TS_COLOR(TsWidget, back_color, "back-color"), "#c0241b2f", .help = N_("The empty part.")},
    {TS_TEXT(TsWidget, image, "image", IMAGE),
     .help = N_("A picture of it when full, instead of the colours and the size.")},
    {TS_TEXT(TsWidget, empty_image, "empty-image", IMAGE),
     .help = N_("A picture of it when empty.")},
};

static const TsField ICON_FIELDS[] = {
    {TS_TEXT(TsWidget, image, "image", IMAGE), .help = N_("The picture.")},
    {TS_TEXT(TsWidget, value, "value", READOUT), "1",
     .help = N_("How many stand in a row, such as lives. A fraction shows a part of the last.")},
    {TS_TEXT(TsWidget, most, "max", READOUT), "0",
     .help = N_("Up to this value the row goes on with the empty picture.")},
    {TS_TEXT(TsWidget, empty_image, "empty-image", IMAGE), .help = N_("The empty picture.")},
    {TS_NUMBER(TsWidget, each, "each"), "1", 0.001, 1e9,
     .help = N_("How much of the value one picture stands for.")},
    WIDGET_FIELDS,
    {TS_NUMBER(TsWidget, gap, "gap"), "1", -FARTHEST, FARTHEST, N_("px"),
     N_("Between two pictures.")},
    {TS_COLOR(TsWidget, color, "color"), "#ffffff", .help = N_("Multiplies their colours.")},
};

#define WIDGET_SECTIONS(Struct)                                                                    \
    {                                                                                              \
        {TS_SCHEMA("text", TsWidget, TEXT_FIELDS, N_("Words and values.")), TS_SECTION_LISTED,     \
         offsetof(Struct, widgets), MOST_WIDGETS, &(const TsWidget){TS_WIDGET_TEXT}},              \
            {TS_SCHEMA("bar", TsWidget, BAR_FIELDS, N_("A value as a bar.")), TS_SECTION_LISTED,   \
             offsetof(Struct, widgets), MOST_WIDGETS, &(const TsWidget){TS_WIDGET_BAR}},           \
        {                                                                                          \
            TS_SCHEMA("icon", TsWidget, ICON_FIELDS,                                               \
                      N_("A picture, or a value as a row of them.")),                              \
                TS_SECTION_LISTED, offsetof(Struct, widgets), MOST_WIDGETS, &(const TsWidget)      \
            {                                                                                      \
                TS_WIDGET_ICON                                                                     \
            }                                                                                      \
        }                                                                                          \
    }

static const TsSection HUD_WIDGETS[] = WIDGET_SECTIONS(TsHud);
static const TsSection SCREEN_WIDGETS[] = WIDGET_SECTIONS(TsScreen);

const TsSection TS_HUD_SECTION = {
    {"hud", N_("What is shown over the game, in this order. It replaces the standard one."), NULL,
     0, sizeof(TsHud)},
    TS_SECTION_SINGLE,
    offsetof(TsProject, hud),
    .children = (const TsSection *const[]){&HUD_WIDGETS[0], &HUD_WIDGETS[1], &HUD_WIDGETS[2], NULL},
};

static const TsField OPENING_FIELDS[] = {
    {TS_TEXT(TsOpening, label, "label", NOTHING), .help = N_("Its line in the menu."),
     .translated = true},
    {TS_TEXT(TsOpening, map, "map", MAP),
     .help = N_("Where it starts. Without one, on the first.")},
};

static const TsSection OPENING = {
    TS_SCHEMA("start", TsOpening, OPENING_FIELDS,
              N_("A way to begin. On the title screen, these take the place of New game.")),
    TS_SECTION_LISTED,
    offsetof(TsScreen, openings),
    MOST_OPENINGS,
};

static const TsField SCREEN_FIELDS[] = {
    {TS_TEXT(TsScreen, name, "name", NOTHING), .help = N_("Which screen it changes."),
     .choices = (const char *const[]){"title", "loading", "pause", "game-over", "ending", NULL}},
    {TS_TEXT(TsScreen, heading, "heading", NOTHING),
     .help = N_("Its heading. That of the title screen is otherwise the game's title."),
     .translated = true},
    {TS_TEXT(TsScreen, logo, "logo", IMAGE), .help = N_("A picture in the heading's place.")},
    {TS_TEXT(TsScreen, text, "text", NOTHING),
     .help = N_("Words under the heading, with values as in the HUD."), .translated = true},
    {TS_TEXT(TsScreen, image, "image", IMAGE),
     .help = N_("A picture that covers the screen, instead of the game.")},
    {TS_TEXT(TsScreen, map, "map", MAP), .help = N_("A map to show, instead of the game.")},
    {TS_NUMBER(TsScreen, view_x, "view-x"), "0", 0, 1e9, N_("px"),
     N_("How far from that map's left edge the view starts.")},
    {TS_NUMBER(TsScreen, view_y, "view-y"), "0", 0, 1e9, N_("px"),
     N_("How far from its top edge.")},
    {TS_NUMBER(TsScreen, scroll_x, "scroll-x"), "0", -1e4, 1e4, N_("px/s"),
     N_("How fast the view drifts to the right. It turns back at the edge.")},
    {TS_NUMBER(TsScreen, scroll_y, "scroll-y"), "0", -1e4, 1e4, N_("px/s"),
     N_("How fast it drifts downward.")},
    {TS_TEXT(TsScreen, music, "music", SOUND), .help = N_("Plays while the screen shows.")},
    PLACE_FIELDS(TsScreen, "centre"),
    {TS_BOOL(TsScreen, panel, "panel"), "true", .help = N_("Whether its menu stands on a panel.")},
};

const TsSection TS_SCREEN_SECTION = {
    TS_SCHEMA("screen", TsScreen, SCREEN_FIELDS,
              N_("One of the screens around the game. It can hold what a HUD holds.")),
    TS_SECTION_NAMED,
    offsetof(TsProject, screens),
    TS_SCREEN_COUNT,
    .children = (const TsSection *const[]){&SCREEN_WIDGETS[0], &SCREEN_WIDGETS[1],
                                           &SCREEN_WIDGETS[2], &OPENING, NULL},
};

static const TsField SCORE_FIELDS[] = {
    {TS_TEXT(TsScoreSettings, value, "value", READOUT),
     .help =
         N_("What is ranked when a game ends, such as score. A HUD shows the record as {best}.")},
    {TS_TEXT(TsScoreSettings, format, "format", NOTHING),
     .help =
         N_("How a score is written, as after the colon in a HUD's text: 000000, 0.0 or time.")},
    {TS_INTEGER(TsScoreSettings, count, "count"), "10", 1, 100, .help = N_("How many are kept.")},
    {TS_BOOL(TsScoreSettings, lowest, "lowest"), "false",
     .help = N_("Less is better, as with a time. Then only a game that is won counts.")},
    {TS_INTEGER(TsScoreSettings, letters, "letters"), "3", 0, 12,
     .help = N_("The length of the name that a player signs with.")},
};

const TsSection TS_SCORES_SECTION = {
    TS_SCHEMA("scores", TsScoreSettings, SCORE_FIELDS, N_("The table of high scores.")),
    TS_SECTION_SINGLE,
    offsetof(TsProject, scores),
};

static const TsField LANGUAGE_FIELDS[] = {
    {TS_TEXT(TsLanguage, name, "name", NOTHING), .help = N_("Its code, such as fr or zh_CN.")},
    {TS_TEXT(TsLanguage, label, "label", NOTHING), .help = N_("What it calls itself.")},
    {TS_TEXT(TsLanguage, source, "source", TRANSLATION),
     .help = N_("Translates the game's text, and any of the menus' words.")},
    {TS_TEXT(TsLanguage, font, "font", FONT), .help = N_("Takes the place of the theme's font.")},
};

const TsSection TS_LANGUAGE_SECTION = {
    TS_SCHEMA("language", TsLanguage, LANGUAGE_FIELDS,
              N_("A language that players can choose. The first is the one that the game is "
                 "written in. Without any, the menus follow the player's system.")),
    TS_SECTION_NAMED,
    offsetof(TsProject, languages),
    MOST_LANGUAGES,
};

static const TsField FONT_FIELDS[] = {
    {TS_TEXT(TsFallbackFont, source, "source", FONT), .help = N_("The font.")},
};

const TsSection TS_FONT_SECTION = {
    TS_SCHEMA("font", TsFallbackFont, FONT_FIELDS,
              N_("A font for the letters that the theme's font lacks. One for each, in order.")),
    TS_SECTION_LISTED,
    offsetof(TsProject, fonts),
    MOST_FONTS,
};
