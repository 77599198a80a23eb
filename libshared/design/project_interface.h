/* What a project says of its menus, its HUD and its languages. project_interface.c describes each
 * member. Lengths are pixels of the logical resolution. */
#ifndef TS_DESIGN_PROJECT_INTERFACE_H
#define TS_DESIGN_PROJECT_INTERFACE_H

#include "base/array.h"

/* Three across, then the next row. */
typedef enum TsCorner {
    TS_TOP_LEFT,
    TS_TOP,
    TS_TOP_RIGHT,
    TS_MIDDLE_LEFT,
    TS_MIDDLE,
    TS_MIDDLE_RIGHT,
    TS_BOTTOM_LEFT,
    TS_BOTTOM,
    TS_BOTTOM_RIGHT,
} TsCorner;

typedef struct TsAnchorage {
    uint8_t corner;
    double x, y;
} TsAnchorage;

typedef struct TsTheme {
    const char *font, *heading_font;
    double size, heading_size;
    bool pixelated;
    uint32_t text_color, accent_color, faint_color, outline_color;
    uint32_t panel_color, border_color, shade_color;
    double border, rounding;
    const char *panel_image, *cursor_image;
    int32_t panel_edge;
    uint8_t dialogue_corner;
    double letter_rate, fade;
    const char *move_sound, *accept_sound, *back_sound, *talk_sound;
} TsTheme;

typedef enum TsWidgetKind { TS_WIDGET_TEXT, TS_WIDGET_BAR, TS_WIDGET_ICON } TsWidgetKind;

typedef struct TsWidget {
    TsWidgetKind kind;
    TsAnchorage place;
    const char *when;
    const char *text, *value, *most;
    const char *image, *empty_image;
    double width, height, size, gap, each;
    uint32_t color, back_color;
    bool panel;
} TsWidget;

typedef TS_ARRAY(TsWidget) TsWidgets;

typedef struct TsHud {
    TsWidgets widgets;
} TsHud;

/* A way to begin, on the title screen. */
typedef struct TsOpening {
    const char *label, *map;
} TsOpening;

typedef struct TsScreen {
    const char *name;
    const char *heading, *text;
    const char *logo, *image, *map, *music;
    double view_x, view_y, scroll_x, scroll_y;
    TsAnchorage place;
    bool panel;
    TsWidgets widgets;
    TS_ARRAY(TsOpening) openings;
} TsScreen;

/* Their places among a project's screens, as the standard project lists them. */
typedef enum TsStandardScreen {
    TS_SCREEN_TITLE,
    TS_SCREEN_LOADING,
    TS_SCREEN_PAUSE,
    TS_SCREEN_GAME_OVER,
    TS_SCREEN_ENDING,
    TS_SCREEN_COUNT,
} TsStandardScreen;

typedef struct TsScoreSettings {
    const char *value, *format;
    int32_t count, letters;
    bool lowest;
} TsScoreSettings;

typedef struct TsLanguage {
    const char *name;
    const char *label, *source, *font;
} TsLanguage;

typedef struct TsFallbackFont {
    const char *source;
} TsFallbackFont;

#endif
