#include "editor/ui/map/palettes.h"

#include "base/i18n.h"
#include "editor/ui/map/object_list.h"
#include "editor/ui/map/prefab_palette.h"
#include "editor/ui/map/swatch_list.h"
#include "editor/ui/map/tile_palette.h"

typedef enum Palette { TILES, TERRAINS, MATERIALS, PREFABS, OBJECTS, PALETTE_COUNT } Palette;

static const struct {
    const char *title;
    TsToolKind tool; /* that its tab takes up */
} PALETTES[PALETTE_COUNT] = {
    {N_("Tiles"), TS_TOOL_BRUSH},        {N_("Terrains"), TS_TOOL_TERRAIN},
    {N_("Materials"), TS_TOOL_MATERIAL}, {N_("Prefabs"), TS_TOOL_SELECT},
    {N_("Objects"), TS_TOOL_SELECT},
};

struct _TsPalettes {
    GtkBox parent;
    TsToolbox *toolbox;
    GtkStack *stack;
    GtkWidget *tabs[PALETTE_COUNT], *pages[PALETTE_COUNT];
    Palette shown, for_objects;
};

G_DEFINE_FINAL_TYPE(TsPalettes, ts_palettes, GTK_TYPE_BOX)

static Palette palette_for(const TsPalettes *self)
{
    const TsToolbox *box = self->toolbox;
    switch (box->kind) {
    case TS_TOOL_BRUSH:
    case TS_TOOL_TILE:
        return TILES;
    case TS_TOOL_TERRAIN:
        return TERRAINS;
    case TS_TOOL_MATERIAL:
        return MATERIALS;
    case TS_TOOL_PLACE:
        return PREFABS;
    default:
        if (!ts_tool_paints(box->kind)) {
            return self->for_objects;
        }
        return box->fills_terrain ? TERRAINS : TILES;
    }
}

static void show(TsPalettes *self, Palette palette)
{
    self->shown = palette;
    self->for_objects = palette >= PREFABS ? palette : self->for_objects;
    gtk_stack_set_visible_child(self->stack, self->pages[palette]);
    for (Palette each = 0; each < PALETTE_COUNT; each++) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->tabs[each]), each == palette);
    }
}

static void follow_document(TsPalettes *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_TOOL) {
        show(self, palette_for(self));
    }
}

static void on_tab_clicked(TsPalettes *self, GtkWidget *tab)
{
    Palette palette = 0;
    while (palette < OBJECTS && self->tabs[palette] != tab) {
        palette++;
    }
    show(self, palette);
    if (palette_for(self) != palette) {
        ts_toolbox_choose(self->toolbox, PALETTES[palette].tool);
    }
}

void ts_palettes_take_over(TsPalettes *self, const TsPalettes *former)
{
    self->for_objects = former->for_objects;
    show(self, palette_for(self));
}

static void finalize(GObject *object)
{
    ts_toolbox_unref(TS_PALETTES(object)->toolbox);
    G_OBJECT_CLASS(ts_palettes_parent_class)->finalize(object);
}

static void ts_palettes_class_init(TsPalettesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_palettes_init(TsPalettes *self)
{
    GtkWidget *bar = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "palette-tabs");
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++) {
        GtkWidget *tab = self->tabs[palette] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(PALETTES[palette].title), "has-frame",
                         FALSE, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))),
                                PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped(tab, "clicked", G_CALLBACK(on_tab_clicked), self);
        gtk_box_append(GTK_BOX(bar), tab);
    }
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    self->for_objects = PREFABS;
    gtk_box_append(GTK_BOX(self), bar);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->stack));
}

GtkWidget *ts_palettes_new(TsCanvas *canvas)
{
    TsPalettes *self = g_object_new(ts_palettes_get_type(), "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", FALSE, NULL);
    TsToolbox *box = self->toolbox = ts_toolbox_ref(ts_canvas_toolbox(canvas));
    self->pages[TILES] = ts_tile_palette_new(box);
    self->pages[TERRAINS] = ts_terrain_palette_new(box);
    self->pages[MATERIALS] = ts_material_palette_new(box);
    self->pages[PREFABS] = ts_prefab_palette_new(canvas);
    self->pages[OBJECTS] = ts_object_list_new(canvas);
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++) {
        gtk_stack_add_child(self->stack, self->pages[palette]);
    }
    ts_follow(box->document, follow_document, self);
    return ts_named(GTK_WIDGET(self), _("Palettes"));
}
