#include "editor/ui/window/welcome_page.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/preferences.h"
#include "editor/document/project_templates.h"
#include "editor/ui/window/page_kinds.h"

enum { PICTURE_SIDE = 32, MOST_RECENT = 12, MOST_SHOWN = 7, COLUMN_WIDTH = 380 };

void ts_remember_recent(const char *path)
{
    ts_preference_promote("recent", path, MOST_RECENT);
}

/* Takes a floating `target`, which may be NULL. */
static void add_row(GtkWidget *list, GtkWidget *icon, const char *title, const char *detail,
                    const char *action, GVariant *target)
{
    GtkWidget *small = ts_styled(ts_styled(ts_label_new(detail), "dim-label"), "caption");
    GtkWidget *heading = ts_label_new(title);
    g_object_set(small, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    g_object_set(heading, "max-width-chars", 1, "hexpand", TRUE, NULL);
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(texts), heading);
    gtk_box_append(GTK_BOX(texts), small);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), icon);
    gtk_box_append(GTK_BOX(line), texts);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "action-target", target,
                                  "action-name", action, NULL);
    gtk_list_box_append(GTK_LIST_BOX(list), ts_named(row, title));
}

static GtkWidget *add_column(GtkWidget *columns)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 18);
    gtk_box_append(GTK_BOX(columns), column);
    return column;
}

static GtkWidget *add_list(GtkWidget *column, const char *title)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "width-request", COLUMN_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
    gtk_box_append(GTK_BOX(section), ts_styled(ts_label_new(title), "heading"));
    gtk_box_append(GTK_BOX(section), ts_named(ts_styled(list, "boxed-list"), title));
    gtk_box_append(GTK_BOX(column), section);
    return list;
}

static void add_templates(GtkWidget *list)
{
    for (const TsProjectTemplate *model = TS_PROJECT_TEMPLATES; model->name; model++) {
        g_autofree char *picture = ts_project_template_icon(model);
        GtkWidget *icon = ts_icon_new("folder-new-symbolic");
        g_object_set(icon, "width-request", PICTURE_SIDE, NULL);
        if (picture) {
            g_object_set(icon, "file", picture, "pixel-size", PICTURE_SIDE, NULL);
        }
        add_row(list, icon, _(model->title), _(model->summary), "win.new-project-from",
                g_variant_new_string(model->name));
    }
}

static void add_starts(GtkWidget *list)
{
    add_row(list, ts_icon_new("ts-map-symbolic"), _("New Map…"),
            _("A single map, without a project"), "win.new-map", NULL);
    add_row(list, ts_icon_new("ts-grid-symbolic"), _("New Tileset…"),
            _("Cut a sheet of your own into tiles"), "win.new-tileset", NULL);
    add_row(list, ts_icon_new("document-open-symbolic"), _("Open…"),
            _("A project, or a map, tileset or world of Tiled’s"), "win.open", NULL);
}

static void add_recent(GtkWidget *list)
{
    g_auto(GStrv) paths = ts_preference_list("recent");
    int shown = 0;
    for (char **path = paths; *path && shown < MOST_SHOWN; path++) {
        TsFileKind kind = ts_disk_kind(*path);
        if (kind != TS_FILE_NONE) {
            g_autofree char *name = ts_file_label(*path);
            g_autofree char *folder = ts_path_folder(*path);
            g_autofree char *place = g_filename_display_name(folder);
            add_row(list,
                    ts_icon_new(kind == TS_FILE_FOLDER ? "folder-symbolic" : ts_file_icon(*path)),
                    name, place, "win.open-anywhere", g_variant_new_bytestring(*path));
            shown++;
        }
    }
    gtk_list_box_set_placeholder(
        GTK_LIST_BOX(list),
        ts_styled(gtk_label_new(_("What you open is listed here")), "dim-label"));
}

GtkWidget *ts_welcome_page_new(void)
{
    GtkWidget *columns =
        g_object_new(GTK_TYPE_BOX, "spacing", 32, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *first = add_column(columns);
    add_templates(add_list(first, _("New Project from a Template")));
    add_starts(add_list(first, _("Other Ways to Start")));
    add_recent(add_list(add_column(columns), _("Recent")));
    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "org.tilestage.Tilestage",
                                   "title", _("Tilestage"), "description",
                                   _("Draw a map, give its enemies behaviours, and press F5."),
                                   "child", columns, NULL);
    return ts_styled(ts_styled(page, "compact"), "welcome");
}
