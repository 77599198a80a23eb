/* Waits for a key, a button or a chord of them. */
#ifndef TS_EDITOR_UI_SETTINGS_BINDING_DIALOG_H
#define TS_EDITOR_UI_SETTINGS_BINDING_DIALOG_H

#include <gtk/gtk.h>

#include "design/controls.h"

typedef void (*TsBindingAnswer)(GtkWidget *widget, const char *field, const TsBinding *binding);

/* `action` is shown, and `field` handed on. There is no answer when it is cancelled. */
void ts_ask_for_binding(GtkWidget *widget, const char *action, const char *field,
                        TsBindingAnswer answer);

#endif
