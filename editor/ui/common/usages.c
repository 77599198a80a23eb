/* The list of usages, and the window that shows one. */
#include "editor/ui/common/usages.h"

#include "base/i18n.h"
#include "base/path.h"

enum { MOST_ROWS = 300, LONGEST_SIDE = 40, WIDTH = 560, HEIGHT = 420 };

typedef struct Tally {
    guint places, files;
    char *last_path;
} Tally;

static void free_tally(gpointer tally)
{
    g_free(((Tally *)tally)->last_path);
    g_free(tally);
}

static GtkListBox *box_of(GtkWidget *list)
{
    return g_object_get_data(G_OBJECT(list), "box");
}

void ts_usage_list_clear(GtkWidget *list)
{
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(box_of(list), 0));) {
        gtk_list_box_remove(box_of(list), GTK_WIDGET(row));
    }
    g_object_set_data_full(G_OBJECT(list), "tally", g_new0(Tally, 1), free_tally);
}

GtkWidget *ts_usage_list_new(const char *name, const char *placeholder)
{
    GtkWidget *box = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_list_box_set_placeholder(GTK_LIST_BOX(box),
                                 ts_styled(gtk_label_new(placeholder), "placeholder"));
    GtkWidget *list = ts_scroller_new(ts_named(ts_styled(box, "usages"), name));
    g_object_set_data(G_OBJECT(list), "box", box);
    ts_usage_list_clear(list);
    return list;
}

static void append_styled(GString *text, PangoAttrList *styles, const char *part, gssize size,
                          PangoAttribute *style)
{
    style->start_index = (guint)text->len;
    g_string_append_len(text, part, size);
    style->end_index = (guint)text->len;
    pango_attr_list_insert(styles, style);
}

static GtkWidget *excerpt_new(const TsUsage *usage, const char *replacement)
{
    const char *name = usage->text + usage->start;
    glong excess = g_utf8_strlen(usage->text, (gssize)usage->start) - LONGEST_SIDE;
    const char *start = g_utf8_offset_to_pointer(usage->text, MAX(excess, 0));
    g_autoptr(GString) text = g_string_new(excess > 0 ? "…" : "");
    g_autoptr(PangoAttrList) styles = pango_attr_list_new();
    g_string_append_len(text, start, name - start);
    append_styled(text, styles, name, (gssize)usage->length,
                  replacement ? pango_attr_strikethrough_new(TRUE)
                              : pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    if (replacement) {
        g_autofree char *valid = g_utf8_make_valid(replacement, -1);
        append_styled(g_string_append_c(text, ' '), styles, valid, -1,
                      pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    }
    g_string_append(text, name + usage->length);
    GtkWidget *label = ts_label_new(g_strdelimit(text->str, "\r\n\t", ' '));
    g_object_set(label, "attributes", styles, "hexpand", TRUE, "max-width-chars", 1, "tooltip-text",
                 text->str, NULL);
    return label;
}

static GtkWidget *row_new(const TsUsage *usage, const char *replacement, const char *file)
{
    g_autofree char *number = g_strdup_printf("%d", usage->line);
    g_autofree char *spoken = g_strdup_printf(_("%s, line %d: %s"), file, usage->line, usage->text);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *context = ts_styled(ts_label_new(usage->context), "dim-label");
    g_object_set(context, "width-chars", 20, "max-width-chars", 20, "ellipsize",
                 PANGO_ELLIPSIZE_MIDDLE, "visible", *usage->context != '\0', NULL);
    gtk_box_append(GTK_BOX(line), ts_styled(g_object_new(GTK_TYPE_LABEL, "label", number,
                                                         "width-chars", 4, "xalign", 1.0, NULL),
                                            "dim-label"));
    gtk_box_append(GTK_BOX(line), context);
    gtk_box_append(GTK_BOX(line), excerpt_new(usage, replacement));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable",
                                  replacement == NULL, NULL);
    g_object_set_data_full(G_OBJECT(row), "path", g_strdup(usage->path), g_free);
    g_object_set_data(G_OBJECT(row), "line", GINT_TO_POINTER(usage->line));
    return ts_named(row, spoken);
}

static void add_remark(GtkListBox *box, const char *text, const char *style_class)
{
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", ts_styled(ts_label_new(text), style_class),
                     "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_list_box_append(box, ts_named(row, text));
}

void ts_usage_list_add(GtkWidget *list, const TsUsage *usage, const char *replacement)
{
    Tally *tally = g_object_get_data(G_OBJECT(list), "tally");
    bool is_new_file = !ts_equal(tally->last_path, usage->path);
    if (is_new_file) {
        g_free(tally->last_path);
        tally->last_path = g_strdup(usage->path);
        tally->files++;
    }
    if (tally->places++ == MOST_ROWS) {
        add_remark(box_of(list), _("There are more than are listed here."), "dim-label");
    } else if (tally->places <= MOST_ROWS) {
        g_autofree char *file = ts_file_label(usage->path);
        if (is_new_file) {
            add_remark(box_of(list), file, "heading");
        }
        gtk_list_box_append(box_of(list), row_new(usage, replacement, file));
    }
}

char *ts_usage_list_count(GtkWidget *list)
{
    const Tally *tally = g_object_get_data(G_OBJECT(list), "tally");
    g_autofree char *places =
        g_strdup_printf(ts_ngettext("%u place", "%u places", tally->places), tally->places);
    return g_strdup_printf(ts_ngettext("%s in %u file", "%s in %u files", tally->files), places,
                           tally->files);
}

char *ts_symbol_label(TsSymbol symbol)
{
    return symbol.name ? g_utf8_make_valid(symbol.name, -1) : ts_file_label(symbol.path);
}

static void on_activated(GtkWindow *window, GtkListBoxRow *row)
{
    TsWorkbench *workbench = g_object_get_data(G_OBJECT(window), "workbench");
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(window));
    const char *path = g_object_get_data(G_OBJECT(row), "path");
    if (!ts_file_has_document(path)) {
        g_autofree char *address = g_filename_to_uri(path, NULL, NULL);
        gtk_show_uri(window, address ? address : "", GDK_CURRENT_TIME);
    } else if (!ts_workbench_reveal(workbench, path,
                                    GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "line")))) {
        ts_toast(parent, _("The file could not be opened. The cause is below."));
    }
}

static GtkWidget *content_new(const TsUsages *usages, const char *title, GtkWidget *window)
{
    GtkWidget *list = ts_usage_list_new(_("Usages"), _("Nothing uses it."));
    for (size_t i = 0; i < usages->places.count; i++) {
        ts_usage_list_add(list, &usages->places.items[i], NULL);
    }
    g_signal_connect_swapped(box_of(list), "row-activated", G_CALLBACK(on_activated), window);
    g_autofree char *count = usages->places.count ? ts_usage_list_count(list) : NULL;
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(ADW_TYPE_HEADER_BAR, "title-widget",
                                adw_window_title_new(title, count ? count : ""), NULL));
    gtk_box_append(GTK_BOX(content), list);
    if (usages->unreadable.problems.count) {
        g_autofree char *problem = ts_problem_text(&usages->unreadable.problems.items[0]);
        g_autofree char *shown = g_utf8_make_valid(problem, -1);
        g_autofree char *text =
            g_strdup_printf(_("More may stand in a file that cannot be read. %s"), shown);
        gtk_box_append(GTK_BOX(content),
                       ts_styled(ts_styled(ts_paragraph_new(text), "warning"), "dialog-form"));
    }
    return content;
}

/* A window has one at a time. */
void ts_show_usages(GtkWidget *widget, TsWorkbench *workbench, TsSymbol symbol)
{
    GtkRoot *parent = gtk_widget_get_root(widget);
    g_autofree char *label = ts_symbol_label(symbol);
    g_autofree char *title = g_strdup_printf(_("Usages of %s"), label);
    g_autoptr(TsUsages) usages = ts_usages_find(workbench, symbol);
    if (!usages) {
        return;
    }
    GtkWidget *window = g_object_get_data(G_OBJECT(parent), "usages");
    if (!window) {
        window = g_object_new(ADW_TYPE_WINDOW, "transient-for", parent, "destroy-with-parent", TRUE,
                              "hide-on-close", TRUE, "default-width", WIDTH, "default-height",
                              HEIGHT, NULL);
        g_object_set_data(G_OBJECT(parent), "usages", window);
        g_object_set_data(G_OBJECT(window), "workbench", workbench);
        ts_close_on_escape(window);
    }
    g_object_set(window, "title", title, "content", content_new(usages, title, window), NULL);
    gtk_window_present(GTK_WINDOW(window));
}
