#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/layers/structure.h"
#include "editor/ui/map/map_page_parts.h"
#include "editor/ui/map/palettes.h"
#include "editor/ui/play/time_bar.h"

#define ALIGN_MENU                                                                                 \
    "align-left align-centre align-right|align-top align-middle align-bottom|"                     \
    "distribute-across distribute-down"

#define OBJECT_MENU "copy paste duplicate delete|objects-to-top objects-to-bottom move-to-layer|"

/* Objects need more room for their fields, and tiles for their palette. By ts_tool_paints. */
static const struct {
    const char *preference;
    int at_first;
} PALETTE_HEIGHTS[] = {{"object-palette-height", 264}, {"tile-palette-height", 376}};

G_DEFINE_FINAL_TYPE(TsMapPage, ts_map_page, TS_TYPE_PAGE)

static void follow_document(TsMapPage *self, const TsChange *change)
{
    bool paints = ts_tool_paints(self->toolbox->kind);
    if (change->kind != TS_CHANGE_TOOL) {
        return;
    }
    gtk_widget_set_visible(self->tile_options, paints);
    gtk_widget_set_visible(self->object_options, !paints);
    self->placing_side = true;
    gtk_paned_set_position(self->side, MAX(ts_preference(PALETTE_HEIGHTS[paints].preference,
                                                         PALETTE_HEIGHTS[paints].at_first),
                                           0));
    self->placing_side = false;
}

/* A palette that a small window squeezed is not what the designer chose. */
static void on_side_moved(TsMapPage *self)
{
    int position = gtk_paned_get_position(self->side);
    int most = 0;
    g_object_get(self->side, "max-position", &most, NULL);
    if (!self->placing_side && position < most) {
        ts_preference_set(PALETTE_HEIGHTS[ts_tool_paints(self->toolbox->kind)].preference,
                          position);
    }
}

static const char *menu_for(TsMapDocument *document)
{
    const TsObject *only = ts_map_document_selected_object(document);
    if (!only) {
        return ts_map_document_selection(document)->len ? OBJECT_MENU : "paste select-all";
    }
    if (only->from_template) {
        return OBJECT_MENU "detach-template";
    }
    return only->points.count ? OBJECT_MENU "tool-points toggle-closed"
                              : OBJECT_MENU "save-template";
}

/* The right button has a menu for objects, and text that is new or double-clicked gets typed. */
static void on_released(TsMapPage *self)
{
    const TsToolbox *box = self->toolbox;
    const TsObject *only = ts_map_document_selected_object(box->document);
    if (box->kind == TS_TOOL_SELECT && box->start.secondary) {
        TsVec at = ts_affine_apply(ts_view_transform(ts_viewport_view(TS_VIEWPORT(self->canvas))),
                                   box->pointer.at);
        ts_actions_pop_up(ts_page_actions(TS_PAGE(self)), menu_for(box->document),
                          GTK_WIDGET(self->canvas), at.x, at.y);
    } else if (only && only->shape == TS_OBJECT_TEXT &&
               (box->kind == TS_TOOL_TEXT || (box->start.again && !box->dragged))) {
        ts_inspector_focus(self->inspector, "text.text");
    }
}

static void on_pick_wanted(TsMapPage *self, const char *field)
{
    ts_toolbox_ask_for_object(self->toolbox, field);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void ts_map_page_choose_template(TsMapPage *self, const char *path)
{
    ts_toolbox_choose_template(self->toolbox, path);
}

TsVec ts_map_page_pointer(TsMapPage *self)
{
    return self->toolbox->hovering
               ? self->toolbox->pointer.at
               : ts_box_centre(ts_view_box(ts_viewport_view(TS_VIEWPORT(self->canvas))));
}

void ts_map_page_get_ready_to_watch(TsMapPage *self)
{
    ts_toolbox_choose(self->toolbox, TS_TOOL_SELECT);
}

static TsPalettes *palettes_of(TsPage *page)
{
    return TS_PALETTES(gtk_paned_get_start_child(TS_MAP_PAGE(page)->side));
}

static void take_over(TsPage *page, TsPage *former)
{
    ts_toolbox_take_over(ts_map_page_tools(page), ts_map_page_tools(former));
    ts_palettes_take_over(palettes_of(page), palettes_of(former));
}

static void finalize(GObject *object)
{
    ts_toolbox_unref(TS_MAP_PAGE(object)->toolbox);
    G_OBJECT_CLASS(ts_map_page_parent_class)->finalize(object);
}

static void ts_map_page_class_init(TsMapPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    TS_PAGE_CLASS(klass)->take_over = take_over;
}

static void ts_map_page_init(TsMapPage *self G_GNUC_UNUSED)
{
}

/* `names` are divided by spaces. */
static GtkWidget *add_buttons(TsMapPage *self, GtkBox *bar, const char *names)
{
    GtkWidget *group = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (char **name = words; *name; name++) {
        gtk_box_append(GTK_BOX(group), ts_actions_button(ts_page_actions(TS_PAGE(self)), *name));
    }
    gtk_box_append(bar, group);
    return group;
}

static GtkWidget *toolbar_new(TsMapPage *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    add_buttons(self, bar, "flip-across flip-down turn-right");
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    self->tile_options = add_buttons(self, bar, "random all-layers");
    self->object_options = add_buttons(self, bar, "snap duplicate delete");
    g_autoptr(GMenuModel) menu = ts_actions_menu(ts_page_actions(TS_PAGE(self)), ALIGN_MENU);
    GtkWidget *align = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL);
    gtk_box_append(GTK_BOX(self->object_options),
                   ts_iconic(align, "ts-align-symbolic", _("Align"), NULL, NULL));
    g_object_set(
        add_buttons(self, bar, "solve solver-overlay simulate grid materials screen-frame minimap"),
        "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    return GTK_WIDGET(bar);
}

static GtkWidget *stage_new(TsMapPage *self)
{
    GtkWidget *column =
        ts_page_frame_viewport(TS_PAGE(self), TS_VIEWPORT(self->canvas), toolbar_new(self));
    g_autoptr(GtkWidget) scroller = g_object_ref(gtk_widget_get_parent(GTK_WIDGET(self->canvas)));
    gtk_box_remove(GTK_BOX(column), scroller);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, NULL);
    self->minimap = ts_minimap_new(self->canvas);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->minimap));
    gtk_box_append(GTK_BOX(column), overlay);
    gtk_box_append(GTK_BOX(column), ts_time_bar_new(TS_PAGE(self)));
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(row), ts_map_page_tool_strip_new(self));
    gtk_box_append(GTK_BOX(row), column);
    return row;
}

static GtkWidget *side_new(TsMapPage *self)
{
    const TsToolbox *box = self->toolbox;
    self->inspector = TS_INSPECTOR(ts_inspector_new(box->workbench, TS_DOCUMENT(box->document)));
    g_signal_connect_object(self->inspector, "pick-wanted", G_CALLBACK(on_pick_wanted), self,
                            G_CONNECT_SWAPPED);
    self->side = g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                              "start-child", ts_palettes_new(self->canvas), "end-child",
                              ts_scroller_new(GTK_WIDGET(self->inspector)), "resize-start-child",
                              FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    g_signal_connect_object(self->side, "notify::position", G_CALLBACK(on_side_moved), self,
                            G_CONNECT_SWAPPED);
    ts_tame_pane(GTK_WIDGET(self->side));
    return GTK_WIDGET(self->side);
}

TsPage *ts_map_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsMapPage *self = ts_page_new(ts_map_page_get_type(), workbench, document);
    self->toolbox = ts_toolbox_new(workbench, TS_MAP_DOCUMENT(document));
    ts_toolbox_set_option(self->toolbox, TS_OPTION_SNAP, ts_preference("snap", true));
    self->canvas = ts_canvas_new(self->toolbox);
    g_signal_connect_object(self->canvas, "released", G_CALLBACK(on_released), self,
                            G_CONNECT_SWAPPED);
    ts_map_page_add_tool_actions(self);
    ts_map_page_add_edit_actions(self);
    ts_map_page_add_object_actions(self);
    GtkWidget *stage = stage_new(self);
    adw_bin_set_child(ADW_BIN(self), ts_beside_new(stage, side_new(self)));
    ts_page_add_structure(TS_PAGE(self), self->toolbox);
    ts_follow(document, follow_document, self);
    bool has_tiles = ts_map_document_layer_for(self->toolbox->document, TS_LAYER_TILES) != NULL;
    ts_toolbox_choose(self->toolbox, has_tiles ? TS_TOOL_BRUSH : TS_TOOL_SELECT);
    return TS_PAGE(self);
}
