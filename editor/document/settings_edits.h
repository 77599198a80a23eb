/* The edits of a project's settings. Each is one undo step, and leaves the outline out of date.
 * Those that give a key, to g_free, give that of the item to show next. What is standard gets an
 * element in the project's file when it is first changed. */
#ifndef TS_EDITOR_DOCUMENT_SETTINGS_EDITS_H
#define TS_EDITOR_DOCUMENT_SETTINGS_EDITS_H

#include "editor/document/references.h"
#include "editor/document/settings_outline.h"

/* Sets a field of the item, or for a topic of one of its sections. NULL reverts. */
void ts_settings_set(const TsSettingsOutline *outline, const TsSettingsItem *item,
                     const char *section, const char *field, const char *text);

/* Where an element of that kind would be added: to the item or one around it, or else to its topic.
 * NULL when there is no such place, or it is full. */
const TsSettingsItem *ts_settings_holder(const TsSettingsOutline *outline,
                                         const TsSettingsItem *item, const char *kind);

/* Why a new item of that kind cannot have the name, translated, or NULL. */
const char *ts_settings_name_objection(const TsSettingsOutline *outline, const char *kind,
                                       const char *name);

/* `name` is for the kinds that have one. */
char *ts_settings_add(const TsSettingsOutline *outline, const TsSettingsItem *holder,
                      const char *kind, const char *name);

/* Of a standard item, only what the project changed can go. */
bool ts_settings_can_remove(const TsSettingsItem *item);
char *ts_settings_remove(const TsSettingsOutline *outline, const TsSettingsItem *item);

bool ts_settings_can_duplicate(const TsSettingsOutline *outline, const TsSettingsItem *item);
char *ts_settings_duplicate(const TsSettingsOutline *outline, const TsSettingsItem *item);

/* `way` is -1 for up and 1 for down. */
bool ts_settings_can_move(const TsSettingsOutline *outline, const TsSettingsItem *item, int way);
char *ts_settings_move(const TsSettingsOutline *outline, const TsSettingsItem *item, int way);

/* Gives the project its own copy of a standard item. */
void ts_settings_adopt(const TsSettingsOutline *outline, const TsSettingsItem *item);

/* False for an item that no other file names. */
bool ts_settings_symbol(const TsSettingsOutline *outline, const TsSettingsItem *item,
                        TsSymbol *symbol);

#endif
