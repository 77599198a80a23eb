/* What the files of the settings page share. */
#ifndef TS_EDITOR_UI_SETTINGS_SETTINGS_PARTS_H
#define TS_EDITOR_UI_SETTINGS_SETTINGS_PARTS_H

#include "editor/document/settings_edits.h"
#include "editor/document/settings_form.h"
#include "editor/ui/inspector/inspector.h"
#include "editor/ui/settings/settings_page.h"

struct _TsSettingsPage {
    TsPage parent;
    TsSettingsOutline *outline; /* NULL while it is out of date */
    TsSettingsView view;
    int shown_id; /* of the item's element, by which it is found again under another name */
    GtkStringList *rows;
    GtkListBox *list;
    GtkWidget *adders, *picture, *tree, *stage;
    TsInspector *inspector;
    guint pending;
    bool is_listing, needs_check;
};

/* settings_page.c */
const TsSettingsOutline *ts_settings_page_outline(TsSettingsPage *self);
const TsSettingsItem *ts_settings_page_item(TsSettingsPage *self);
void ts_settings_page_show(TsSettingsPage *self, const char *key);

/* settings_actions.c. The first returns the toolbar. */
GtkWidget *ts_settings_page_add_actions(TsSettingsPage *self);
void ts_settings_page_offer_adders(TsSettingsPage *self);
void ts_settings_page_install_requests(GtkWidgetClass *klass);

#endif
