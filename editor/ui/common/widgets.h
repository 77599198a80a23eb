/* Small pieces that every panel is built from. Texts are shown as they are, never as markup. */
#ifndef TS_EDITOR_UI_COMMON_WIDGETS_H
#define TS_EDITOR_UI_COMMON_WIDGETS_H

#include <adwaita.h>

#include "editor/document/workbench.h"
#include "editor/paint/tile_painter.h"

/* Gives a widget its accessible name, and returns it. */
GtkWidget *ts_named(GtkWidget *widget, const char *name);

/* Adds a style class, and returns the widget. */
GtkWidget *ts_styled(GtkWidget *widget, const char *style_class);

/* Left-aligned. The first is cut short and the second wraps when there is too little room. */
GtkWidget *ts_label_new(const char *text);
GtkWidget *ts_paragraph_new(const char *text);

/* An icon that assistive technology passes over. */
GtkWidget *ts_icon_new(const char *icon);

/* Makes a button flat and gives it an icon, a name and a tooltip that mentions `key`. `action` is
 * a detailed action name. Both may be NULL. */
GtkWidget *ts_iconic(GtkWidget *button, const char *icon, const char *name, const char *key,
                     const char *action);

/* A row with a heading, to which buttons may be appended. */
GtkWidget *ts_heading_new(const char *title);

/* Scrolls up and down, and takes the height that is spare. */
GtkWidget *ts_scroller_new(GtkWidget *child);

/* Asks for a height only while it shows, since the pages of a stack share theirs. */
void ts_ask_height(GtkWidget *widget, int height);

/* `side` keeps its width when the window's changes, and from one run to the next. */
GtkWidget *ts_beside_new(GtkWidget *main, GtkWidget *side);

/* Every paned needs this. GTK goes on taking presses where the handle was when a child was hidden,
 * and an F8 that stops no game would give the handle the keyboard, for Home and the arrows to move.
 */
void ts_tame_pane(GtkWidget *paned);

/* Remembers under `key`, a literal, the size of the child that the paned does not resize, or else
 * of its first. Call it once both children are there. */
void ts_remember_pane(GtkWidget *paned, const char *key, int first_size);

/* Its model is an empty GtkStringList, and long choices do not widen it. A long list can be
 * narrowed by typing. */
GtkWidget *ts_drop_down_new(void);

/* The callback gets the way, `distance` long, from its argument with ts_arrow_key_way. */
void ts_bind_arrow_keys(GtkWidgetClass *klass, GdkModifierType modifiers, GtkShortcutFunc callback,
                        int distance);
TsCell ts_arrow_key_way(GVariant *argument);

void ts_close_on_escape(GtkWidget *window);

/* For a widget in which things are dragged, so that no drag is lost. */
void ts_drop_made_up_motions(GtkWidget *widget);

void ts_box_clear(GtkBox *box);

/* Also scrolls to the row. NULL selects none. */
void ts_select_row(GtkListBox *list, GtkListBoxRow *row);

/* Splices only what differs, so that rows keep their focus and the list its place. */
void ts_string_list_update(GtkStringList *list, const GPtrArray *strings);

/* A file's name for showing, which says if it is a standard one. To g_free. */
char *ts_file_label(const char *path);

/* Shows a toast in the widget's window. */
void ts_toast(GtkWidget *widget, const char *text);

/* Asks the widget's window to open a file. */
void ts_open_path(GtkWidget *widget, const char *path);

/* Before an edit: makes a standard prefab or brain the project's own, and says so. Without a
 * project it offers to make one, and is false. */
bool ts_prepare_edit(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document);

/* Plays and frees a list whose images are the workbench's. */
void ts_paint(TsWorkbench *workbench, cairo_t *cairo, TsDrawList *list);

/* ts_paint_far_layer, for a map whose images are the workbench's. */
bool ts_paint_from_afar(TsWorkbench *workbench, cairo_t *cairo, const TsMap *map,
                        const TsLayer *layer, const TsView *view);

bool ts_is_dark(void);
void ts_trace_rounded_box(cairo_t *cairo, TsBox box, double radius);

#endif
