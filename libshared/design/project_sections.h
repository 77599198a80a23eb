/* The elements of project.tilestage as a tree of field tables, from which the reader, the reference
 * and an editor's forms are derived. A project's file is read on top of the standard one. */
#ifndef TS_DESIGN_PROJECT_SECTIONS_H
#define TS_DESIGN_PROJECT_SECTIONS_H

#include "design/project.h"

typedef enum TsSectionKind {
    TS_SECTION_SINGLE, /* one struct, whose fields each such element changes */
    TS_SECTION_NAMED,  /* an array of structs that start with a name; a known name changes that one
                        */
    TS_SECTION_LISTED, /* an array, with one item for each element */
} TsSectionKind;

typedef struct TsSection TsSection;

struct TsSection {
    TsSchema schema;
    TsSectionKind kind;
    size_t offset;       /* of the struct or array, within that of the element around it */
    int most;            /* items in the array */
    const void *initial; /* a new item before its defaults, or NULL for zeros */
    /* What may stand within it, up to a NULL, or NULL. They replace those of the standard project.
     */
    const TsSection *const *children;
};

/* What may stand in <project>, up to a NULL, but for the simulation's <variable>, <dialogue> and
 * <camera>. */
extern const TsSection *const TS_PROJECT_SECTIONS[];

extern const TsSection TS_INPUT_SECTION, TS_ACTION_SECTION, TS_COMBO_SECTION, TS_MACRO_SECTION;
extern const TsSection TS_AUDIO_SECTION, TS_SOUND_SECTION;
extern const TsSection TS_THEME_SECTION, TS_HUD_SECTION, TS_SCREEN_SECTION, TS_SCORES_SECTION;
extern const TsSection TS_LANGUAGE_SECTION, TS_FONT_SECTION;

/* Gives every single section its defaults. */
void ts_sections_start(TsProject *project);

/* Reads a project file over what `project` holds. */
bool ts_sections_read(TsProject *project, const TsXml *xml, TsReport *report);

#endif
