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
 * field, and "settings.translate". */
void ts_form_fill_for_settings(TsForm *form, gpointer view);

/* The item at which a fault is shown, or NULL for one of another file. */
const TsSettingsItem *ts_settings_item_at_fault(const TsSettingsOutline *outline,
                                                const TsProblem *problem);

#endif
