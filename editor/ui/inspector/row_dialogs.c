#include "editor/ui/inspector/row_dialogs.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/form_group.h"
#include "editor/document/preferences.h"
#include "editor/ui/common/actions.h"
#include "editor/ui/common/audition.h"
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

/* That a row of the kind TS_ROW_FILE is relative to. To free(). */
static char *folder_of(TsFieldRow *row)
{
    const TsFormGroup *group = ts_field_row_row(row)->group;
    return ts_path_folder(group ? group->file->path : ts_field_row_form(row)->document->path);
}

static void take_file(const char *path, gpointer data)
{
    g_autoptr(TsFieldRow) widget = data;
    const TsFormRow *row = ts_field_row_row(widget);
    if (path && row) {
        g_autofree char *folder = folder_of(widget);
        g_autofree char *reference =
            row->kind == TS_ROW_FILE ? ts_path_relative(folder, path) : ts_strdup(path);
        g_autofree char *valid = g_utf8_make_valid(reference, -1);
        ts_field_row_propose(widget, valid);
    }
}

static const char *patterns_for(const TsField *field)
{
    TsFileType type = ts_field_file_type(field);
    return type == TS_FILE_TYPE_OTHER ? NULL : ts_file_patterns(type);
}

void ts_ask_for_file(TsFieldRow *row)
{
    const TsForm *form = ts_field_row_form(row);
    const TsFormRow *asked = ts_field_row_row(row);
    g_autofree char *folder = asked->kind == TS_ROW_FILE
                                  ? folder_of(row)
                                  : ts_strdup(ts_workbench_project(form->workbench)->folder);
    const char *patterns = patterns_for(asked->field);
    TsFileQuestion question = {_("Choose a File"),
                               _("_Choose"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               folder,
                               NULL,
                               patterns ? _("Suitable files") : NULL,
                               patterns};
    ts_choose_file(GTK_WIDGET(row), &question, take_file, g_object_ref(row));
}

bool ts_row_can_be_opened(const TsFormRow *row)
{
    TsReferent to = row->field->referent;
    return row->kind == TS_ROW_VALUE &&
           (to == TS_REFERS_TO_PREFAB ? !row->open
                                      : to >= TS_REFERS_TO_BRAIN && to <= TS_REFERS_TO_MAP);
}

void ts_open_value(TsFieldRow *row)
{
    const TsForm *form = ts_field_row_form(row);
    const TsFormRow *shown = ts_field_row_row(row);
    const char *path = shown->text;
    if (shown->field->referent == TS_REFERS_TO_PREFAB) {
        path = ts_table_get(&ts_workbench_project(form->workbench)->prefabs, shown->text);
    }
    /* A prefab that names itself means the standard one that it hides. */
    g_autofree char *hidden = ts_format(TS_STANDARD_ROOT "prefabs/%s.prefab", shown->text);
    if (shown->field->referent == TS_REFERS_TO_SOUND) {
        ts_audition(form->workbench, path, 1, 1);
    } else if (path) {
        bool is_own =
            shown->field->referent == TS_REFERS_TO_PREFAB && ts_equal(path, form->document->path);
        ts_open_path(GTK_WIDGET(row), is_own ? hidden : path);
    }
}

/* To g_free. */
static char *with_word_toggled(const char *list, const char *word)
{
    GString *rest = g_string_new(NULL);
    bool found = false;
    for (char *each = NULL; (each = ts_next_word(&list)); free(each)) {
        found |= ts_equal(each, word);
        if (!ts_equal(each, word) && !ts_equal(each, "all") && !ts_equal(word, "all")) {
            g_string_append_printf(rest, "%s ", each);
        }
    }
    return g_strstrip(g_string_free(g_string_append(rest, found ? "" : word), FALSE));
}

static void take_suggestion(TsFieldRow *row, GtkListBoxRow *chosen)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(GTK_WIDGET(chosen), GTK_TYPE_POPOVER)));
    const char *word = gtk_label_get_text(GTK_LABEL(gtk_list_box_row_get_child(chosen)));
    bool is_list = ts_field_row_row(row) && ts_field_row_row(row)->field->type == TS_FIELD_NAME_SET;
    g_autofree char *text =
        is_list ? with_word_toggled(ts_field_row_typed(row), word) : g_strdup(word);
    ts_field_row_propose(row, text);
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
