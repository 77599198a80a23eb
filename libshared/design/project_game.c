#include "base/i18n.h"
#include "base/limits.h"
#include "design/project_sections.h"

static const TsField GAME_FIELDS[] = {
    {TS_TEXT(TsProject, title, "title", NOTHING), .help = N_("The name that players see."),
     .translated = true},
    {TS_TEXT(TsProject, first_map, "map", MAP), .help = N_("The map on which the game starts.")},
    {TS_TEXT(TsProject, player, "player", PREFAB),
     .help = N_("The prefab that plays a map which has no player object.")},
    {TS_TEXT(TsProject, id, "id", NOTHING),
     .help = N_("Names the folder of a player's saves and options. Without one, the title does.")},
    {TS_TEXT(TsProject, version, "version", NOTHING), .help = N_("Shown on the title screen.")},
    {TS_TEXT(TsProject, icon, "icon", IMAGE), .help = N_("The window's icon.")},
    {TS_BOOL(TsProject, saves, "saves"), "true",
     .help = N_("Whether a game is saved at checkpoints and new maps, and can be continued.")},
};

static const TsField DISPLAY_FIELDS[] = {
    {TS_INTEGER(TsProject, width, "width"), "640", 16, TS_LIMIT_IMAGE_SIDE, N_("px"),
     N_("How much of the map the camera shows across.")},
    {TS_INTEGER(TsProject, height, "height"), "360", 16, TS_LIMIT_IMAGE_SIDE, N_("px"),
     N_("How much of the map the camera shows from top to bottom.")},
    {TS_BOOL(TsProject, whole_scale, "whole-scale"), "true",
     .help = N_("Enlarges the picture only by whole numbers, until a player chooses otherwise.")},
    {TS_BOOL(TsProject, smooth, "smooth"), "false",
     .help = N_("Moves and turns things by the window's pixels, rather than the game's own.")},
    {TS_BOOL(TsProject, full_screen, "full-screen"), "false",
     .help = N_("Starts in full screen, until a player chooses otherwise.")},
};

static const TsField LIMIT_FIELDS[] = {
    {TS_INTEGER(TsProject, entity_limit, "entities"), "100000", 1, 1e7,
     .help = N_("Emitters stop, with a message, while this many entities exist.")},
};

static const TsField MATERIAL_FIELDS[] = {
    {TS_TEXT(TsMaterial, name, "name", NOTHING),
     .help = N_("What maps write in the property \"material\". A standard name changes that "
                "material.")},
    {TS_BOOL(TsMaterial, stops_bodies, "stops-bodies"), "false",
     .help = N_("Whether bodies collide with it.")},
    {TS_BOOL(TsMaterial, stops_shots, "stops-shots"), "false",
     .help = N_("Whether shots collide with it.")},
    {TS_BOOL(TsMaterial, stops_sight, "stops-sight"), "false",
     .help = N_("Whether it hides what is behind it.")},
    {TS_BOOL(TsMaterial, one_way, "one-way"), "false",
     .help = N_("It stops only what comes from above.")},
    {TS_BOOL(TsMaterial, climbable, "climbable"), "false",
     .help = N_("Platform movers climb it, and stand on its top.")},
    {TS_BOOL(TsMaterial, breakable, "breakable"), "false",
     .help = N_("Its tiles vanish when a hit box that breaks tiles touches them.")},
    {TS_NUMBER(TsMaterial, speed, "speed"), "1", 0, 100,
     .help = N_("Multiplies the speed of movers in it or on it.")},
    {TS_NUMBER(TsMaterial, friction, "friction"), "1", 0, 1,
     .help = N_("Grip. Below 1, movers and loose bodies slide.")},
    {TS_NUMBER(TsMaterial, damage, "damage"), "0", 0, 1e9,
     .help = N_("Health lost on touching it, and again every half second.")},
    {TS_NUMBER(TsMaterial, path_cost, "path-cost"), "1", 1, 1000,
     .help = N_("How many plain cells a detour around one of its cells is worth.")},
    {TS_COLOR(TsMaterial, color, "color"), "#808080",
     .help = N_("Its colour where collision is shown."), .cosmetic = true},
};

static const TsSection GAME = {TS_SCHEMA("game", TsProject, GAME_FIELDS, N_("What the game is."))};
static const TsSection DISPLAY = {
    TS_SCHEMA("display", TsProject, DISPLAY_FIELDS, N_("The logical resolution."))};
static const TsSection LIMITS = {
    TS_SCHEMA("limits", TsProject, LIMIT_FIELDS, N_("Guards against runaway games."))};

#define MATERIAL_SCHEMA                                                                            \
    TS_SCHEMA("material", TsMaterial, MATERIAL_FIELDS,                                             \
              N_("What a tile or a shape is made of. One for each."))

const TsSchema TS_MATERIAL_SCHEMA = MATERIAL_SCHEMA;

static const TsSection MATERIAL = {MATERIAL_SCHEMA, TS_SECTION_NAMED,
                                   offsetof(TsProject, materials), TS_MOST_MATERIALS};

const TsSection *const TS_PROJECT_SECTIONS[] = {
    &GAME,
    &DISPLAY,
    &LIMITS,
    &MATERIAL,
    &TS_INPUT_SECTION,
    &TS_ACTION_SECTION,
    &TS_COMBO_SECTION,
    &TS_MACRO_SECTION,
    &TS_AUDIO_SECTION,
    &TS_SOUND_SECTION,
    &TS_THEME_SECTION,
    &TS_HUD_SECTION,
    &TS_SCREEN_SECTION,
    &TS_SCORES_SECTION,
    &TS_LANGUAGE_SECTION,
    &TS_FONT_SECTION,
    NULL,
};
