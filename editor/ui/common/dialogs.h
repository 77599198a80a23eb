/* Questions, and dialogs of labelled controls. */
#ifndef TS_EDITOR_UI_COMMON_DIALOGS_H
#define TS_EDITOR_UI_COMMON_DIALOGS_H

#include "editor/ui/common/widgets.h"

/* Pairs of an id and a label follow, then NULL. The first is the answer of Esc and of Enter. */
AdwMessageDialog *ts_question_new(GtkWidget *widget, const char *heading, const char *body,
                                  ...) G_GNUC_NULL_TERMINATED;

/* Makes another the answer of Enter. */
void ts_question_suggest(AdwMessageDialog *dialog, const char *id);

/* Shows a dialog that gives the workbench's newest message as the cause. Answers may be added. */
AdwMessageDialog *ts_explain_failure(GtkWidget *widget, TsWorkbench *workbench,
                                     const char *heading);

/* Whether a question, a dialog or a file chooser is waiting over the window. */
bool ts_has_dialog(gpointer window);

G_DECLARE_FINAL_TYPE(TsDialog, ts_dialog, TS, DIALOG, AdwWindow)

typedef struct TsDialogKind {
    const char *title, *accept; /* marked with N_ */

    /* Follows each change of a control. Returns why the dialog cannot be accepted, or NULL. May be
     * NULL. */
    const char *(*review)(gpointer data);

    /* The dialog closes first. `parent` is the window that it was over. */
    void (*accepted)(gpointer data, GtkWidget *parent);
    GDestroyNotify free;
} TsDialogKind;

/* Modal over the widget's window. It takes over `data`. */
TsDialog *ts_dialog_new(GtkWidget *widget, const TsDialogKind *kind, gpointer data);

/* Each adds a control under the others, with `label` as its accessible name too. */
gpointer ts_dialog_add(TsDialog *self, const char *label, GtkWidget *control);
GtkEditable *ts_dialog_add_text(TsDialog *self, const char *label, const char *text);
GtkSpinButton *ts_dialog_add_number(TsDialog *self, const char *label, int least, int most,
                                    int value);
GtkCheckButton *ts_dialog_add_check(TsDialog *self, const char *label, bool on);

/* `choices` are marked with N_, and end with NULL. */
GtkDropDown *ts_dialog_add_choice(TsDialog *self, const char *label, const char *const *choices,
                                  guint chosen);

/* Puts a widget beside the controls, which is drawn again after each change. */
void ts_dialog_set_preview(TsDialog *self, GtkWidget *preview);

void ts_dialog_review(TsDialog *self);
void ts_dialog_show(TsDialog *self);

/* A spin button for whole numbers, with an accessible name. */
GtkWidget *ts_number_new(const char *name, int least, int most, int value);

/* What it shows, even while that is being typed. */
int ts_number_of(GtkSpinButton *button);

#endif
