#include "editor/ui/inspector/row_dialogs.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/form_group.h"
#include "editor/document/preferences.h"
#include "editor/ui/common/actions.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/file_chooser.h"

typedef struct Question {
    TsFieldRow *row;
    GtkEditable *name;   /* NULL for an item of a list */
    GtkDropDown *type;   /* NULL when renaming */
    GtkTextBuffer *text; /* NULL but for lines */
} Question;

static Question *question_new(TsFieldRow *row)
{
    return g_memdup2(&(Question){g_object_ref(row)}, sizeof(Question));
}

static void free_question(gpointer data)
{
    g_object_unref(((Question *)data)->row);
    g_free(data);
}

static char *typed_name(const Question *question)
{
    return g_strstrip(g_strdup(question->name ? gtk_editable_get_text(question->name) : ""));
}

static const char *review_name(gpointer data)
{
    const Question *question = data;
    const TsFormRow *row = ts_field_row_row(question->row);
    g_autofree char *name = typed_name(question);
    if (!row || !question->name || (!question->type && g_str_equal(name, row->label))) {
        return NULL;
    }
    return ts_form_name_objection(ts_field_row_form(question->row), row, name, !question->type);
}

static void add_property(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Question *question = data;
    const TsFormRow *row = ts_field_row_row(question->row);
    g_autofree char *name = typed_name(question);
    guint type = gtk_drop_down_get_selected(question->type);
    if (row) {
        g_autofree char *added =
            ts_form_add_property(ts_field_row_form(question->row), row, name, type);
        ts_preference_set("property-type", type <= TS_PROPERTY_LIST ? (int)type : 0);
        gtk_widget_activate_action(GTK_WIDGET(question->row), "inspector.focus", "s", added);
    }
}

void ts_ask_for_property(TsFieldRow *row)
{
    static const TsDialogKind KIND = {N_("Add Property"), N_("Add"), review_name, add_property,
                                      free_question};
    Question *question = question_new(row);
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(row), &KIND, question);
    if (ts_field_row_row(row)->kind != TS_ROW_LIST) {
        question->name = ts_dialog_add_text(dialog, _("Name"), "");
    }
    g_autoptr(GPtrArray) types = ts_form_property_types(ts_field_row_row(row));
    question->type = ts_dialog_add(dialog, _("Type"), ts_drop_down_new());
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(question->type)), types);
    gtk_drop_down_set_selected(
        question->type, (guint)CLAMP(ts_preference("property-type", 0), 0, TS_PROPERTY_LIST));
    ts_dialog_show(dialog);
}

static void rename_property(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Question *question = data;
    const TsFormRow *row = ts_field_row_row(question->row);
    g_autofree char *name = typed_name(question);
    if (row && !g_str_equal(name, row->label)) {
        ts_form_rename(ts_field_row_form(question->row), row, name);
    }
}

void ts_ask_for_new_name(TsFieldRow *row)
{
    static const TsDialogKind KIND = {N_("Rename Property"), N_("Rename"), review_name,
                                      rename_property, free_question};
    Question *question = question_new(row);
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(row), &KIND, question);
    question->name = ts_dialog_add_text(dialog, _("Name"), ts_field_row_row(row)->label);
    ts_dialog_show(dialog);
}

static void take_lines(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Question *question = data;
    g_autofree char *text = NULL;
    g_object_get(question->text, "text", &text, NULL);
    ts_field_row_propose(question->row, text);
}

void ts_ask_for_lines(TsFieldRow *row)
{
    static const TsDialogKind KIND = {N_("Edit Text"), N_("Apply"), NULL, take_lines,
                                      free_question};
    Question *question = question_new(row);
    GtkWidget *view =
        g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE,
                     "left-margin", 6, "right-margin", 6, "top-margin", 6, NULL);
    question->text = gtk_text_view_get_buffer(GTK_TEXT_VIEW(ts_named(view, _("Text"))));
    gtk_text_buffer_set_text(question->text, ts_field_row_typed(row), -1);
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(row), &KIND, question);
    ts_dialog_add(dialog, _("Text"),
                  g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                               "min-content-width", 420, "min-content-height", 220, NULL));
    ts_dialog_show(dialog);
    gtk_widget_grab_focus(view);
}

static void take_file(const char *path, gpointer data)
{
    g_autoptr(TsFieldRow) row = data;
    if (path && ts_field_row_row(row)) {
        g_autofree char *folder = ts_path_folder(ts_field_row_row(row)->group->file->path);
        g_autofree char *reference = ts_path_relative(folder, path);
        g_autofree char *valid = g_utf8_make_valid(reference, -1);
        ts_field_row_propose(row, valid);
    }
}

void ts_ask_for_file(TsFieldRow *row)
{
    g_autofree char *folder = ts_path_folder(ts_field_row_row(row)->group->file->path);
    TsFileQuestion question = {_("Choose a File"), _("_Choose"), GTK_FILE_CHOOSER_ACTION_OPEN,
                               folder};
    ts_choose_file(GTK_WIDGET(row), &question, take_file, g_object_ref(row));
}

static void take_suggestion(TsFieldRow *row, GtkListBoxRow *chosen)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(chosen), GTK_TYPE_POPOVER)));
    ts_field_row_propose(row, gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(chosen))));
}

void ts_ask_for_suggestion(TsFieldRow *row)
{
    const GPtrArray *options = ts_field_row_row(row)->options;
    GtkWidget *list =
        ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("Suggestions"));
    for (guint i = 0; i < options->len; i++) {
        g_autofree char *text = g_utf8_make_valid(options->pdata[i], -1);
        if (*text) {
            gtk_list_box_append(
                GTK_LIST_BOX(list),
                ts_named(g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", ts_label_new(text), NULL),
                         text));
        }
    }
    g_signal_connect_object(list, "row-activated", G_CALLBACK(take_suggestion), row,
                            G_CONNECT_SWAPPED);
    GtkWidget *scroller = ts_scroller_new(list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", 320,
                 "width-request", 200, NULL);
    ts_pop_up(g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL),
              GTK_WIDGET(row),
              (GdkRectangle){0, 0, gtk_widget_get_width(GTK_WIDGET(row)),
                             gtk_widget_get_height(GTK_WIDGET(row))});
}
