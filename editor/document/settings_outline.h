/* A project's settings as a designer goes through them: topics, and under each its actions,
 * materials, widgets and so on, with the standard project's among them. An outline is a snapshot,
 * so make another after any change, and keep keys rather than items. */
#ifndef TS_EDITOR_DOCUMENT_SETTINGS_OUTLINE_H
#define TS_EDITOR_DOCUMENT_SETTINGS_OUTLINE_H

#include "design/project_sections.h"
#include "editor/document/workbench.h"

enum { TS_MOST_SETTING_KINDS = 4 };

typedef struct TsSettingsTopic {
    const char *key;
    const char *title, *help; /* marked with N_ */
    const char *forms[3][2];  /* the single sections that it shows, each with a title */
    const char *lists[3];     /* the sections of which it has items */
    bool has_picture;
} TsSettingsTopic;

typedef struct TsSettingsItem TsSettingsItem;

struct TsSettingsItem {
    const TsSettingsTopic *topic;
    const TsSettingsItem *parent; /* NULL for the topic itself */
    const char *key;              /* such as "input/action:jump" or "hud/2" */
    const char *name;             /* NULL unless its section names its items */
    const char *label, *detail;
    TsSection section;                      /* without a name for a topic that is no element */
    TsSection holds[TS_MOST_SETTING_KINDS]; /* what may be added to it, up to one without a name */
    const TsXmlNode *own, *standard;        /* either may be NULL */
    int depth;
    int place; /* among those before it that the game keeps in the same list */
};

typedef struct TsSettingsOutline {
    TsWorkbench *workbench;
    TsDesignDocument *document;
    TS_ARRAY(TsSettingsItem *) items; /* each is followed by those within it */
    TsProject *project;
    TsArena arena;
} TsSettingsOutline;

TsSettingsOutline *ts_settings_outline_new(TsWorkbench *workbench, TsDesignDocument *document);
void ts_settings_outline_free(TsSettingsOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSettingsOutline, ts_settings_outline_free)

/* The item of that key, or else the nearest around it that is left. */
const TsSettingsItem *ts_settings_item(const TsSettingsOutline *outline, const char *key);

/* The item under which an element of the document is shown. */
const TsSettingsItem *ts_settings_item_of(const TsSettingsOutline *outline,
                                          const TsXmlNode *element);

/* What may stand in <project> under that name. It has no name if there is none. */
TsSection ts_settings_section(const char *name);

/* Whether an element of a project file speaks of the single section, or of its item of that name.
 */
bool ts_settings_match(const TsXmlNode *element, const TsSection *section, const char *name);

#endif
