/* The form of one item of a project's settings. */
#ifndef TS_EDITOR_DOCUMENT_SETTINGS_FORM_H
#define TS_EDITOR_DOCUMENT_SETTINGS_FORM_H

#include "editor/document/form.h"
#include "editor/document/settings_outline.h"

typedef struct TsSettingsView {
    char *key;
    TsReport faults; /* of the project's file, as a check finds them */
} TsSettingsView;

/* A TsFormFiller for a TsSettingsView. Its buttons activate "settings.bind" with the name of a
 * field, "settings.translate" and "settings.adopt". A node that is selected in a dialogue has its
 * own form. */
void ts_form_fill_for_settings(TsForm *form, gpointer view);

/* Whether it is a dialogue, whose content is a tree. */
bool ts_settings_holds_nodes(const TsSettingsItem *item);

/* The item at which a fault is shown, or NULL for one of another file. */
const TsSettingsItem *ts_settings_item_at_fault(const TsSettingsOutline *outline,
                                                const TsProblem *problem);

#endif
