#include "editor/ui/window/new_map_dialog.h"

#include "base/i18n.h"
#include "editor/document/creation.h"

struct _TsNewMapDialog {
    AdwWindow parent;
    TsWorkbench *workbench;
    GtkEditable *name;
    GtkLabel *objection;
    GtkDropDown *orientation;
    GtkSwitch *infinite;
    GtkSpinButton *width, *height, *tile_width, *tile_height;
};

G_DEFINE_FINAL_TYPE(TsNewMapDialog, ts_new_map_dialog, ADW_TYPE_WINDOW)

static char *name_of(const TsNewMapDialog *self)
{
    char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (g_str_has_suffix(name, ".tmx")) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

static void check_name(TsNewMapDialog *self)
{
    g_autofree char *name = name_of(self);
    const char *objection = ts_map_name_objection(self->workbench, name);
    g_object_set(self->objection, "label", objection, "visible", objection != NULL, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.create", !objection);
}

static int32_t value_of(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value_as_int(button);
}

static void create(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                   GVariant *parameter G_GNUC_UNUSED)
{
    TsNewMapDialog *self = TS_NEW_MAP_DIALOG(widget);
    g_autofree char *name = name_of(self);
    TsMapPlan plan = {name,
                      (TsOrientation)gtk_drop_down_get_selected(self->orientation),
                      value_of(self->width),
                      value_of(self->height),
                      value_of(self->tile_width),
                      value_of(self->tile_height),
                      gtk_switch_get_active(self->infinite)};
    ts_create_map(self->workbench, &plan);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void ts_new_map_dialog_class_init(TsNewMapDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/tilestage/Tilestage/window/new_map_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, name);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, objection);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, orientation);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, infinite);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, width);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, height);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, tile_width);
    gtk_widget_class_bind_template_child(widget_class, TsNewMapDialog, tile_height);
    gtk_widget_class_install_action(widget_class, "dialog.create", NULL, create);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ts_new_map_dialog_init(TsNewMapDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ts_named(GTK_WIDGET(self->orientation), _("Orientation"));
}

void ts_new_map_dialog_show(GtkWindow *parent, TsWorkbench *workbench)
{
    TsNewMapDialog *self =
        g_object_new(ts_new_map_dialog_get_type(), "transient-for", parent, NULL);
    self->workbench = workbench;
    g_autofree char *name = NULL;
    for (int number = 1; !name || ts_map_name_objection(workbench, name); number++) {
        g_free(name);
        name = g_strdup_printf("level%d", number);
    }
    gtk_editable_set_text(self->name, name);
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(check_name), self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}
