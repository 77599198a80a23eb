#include "editor/ui/window/new_map_dialog.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/creation.h"
#include "editor/document/preferences.h"
#include "editor/document/whole_map_edits.h"
#include "editor/ui/common/dialogs.h"

enum { LARGEST_TILE = 4096 };
enum { WIDTH, HEIGHT, TILE_WIDTH, TILE_HEIGHT, NUMBER_COUNT };

/* The next map is likely to be like the last. */
static const struct {
    const char *label, *key;
    int most, first;
} NUMBERS[NUMBER_COUNT] = {
    {N_("Width in tiles"), "map-width", TS_LONGEST_MAP_SIDE, 40},
    {N_("Height in tiles"), "map-height", TS_LONGEST_MAP_SIDE, 17},
    {N_("Tile width"), "tile-width", LARGEST_TILE, 32},
    {N_("Tile height"), "tile-height", LARGEST_TILE, 32},
};

typedef struct NewMap {
    TsWorkbench *workbench;
    GPtrArray *tilesets; /* the paths on offer. One more choice stands for none */
    guint tileset_seen;
    GtkEditable *name;
    GtkDropDown *tileset, *orientation;
    GtkSpinButton *numbers[NUMBER_COUNT];
    GtkCheckButton *infinite;
    GtkLabel *summary;
} NewMap;

static char *name_of(const NewMap *self)
{
    char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (g_str_has_suffix(name, ".tmx")) {
        *strrchr(name, '.') = '\0';
    }
    return name;
}

static const char *tileset_of(const NewMap *self)
{
    guint chosen = gtk_drop_down_get_selected(self->tileset);
    return chosen < self->tilesets->len ? self->tilesets->pdata[chosen] : "";
}

/* Tiles of an isometric or hexagonal map are often taller than its cells, so this only suggests. */
static void take_tile_size(NewMap *self)
{
    TsTileset *tileset = *tileset_of(self) ? ts_tileset_load(ts_workbench_assets(self->workbench),
                                                             tileset_of(self), NULL)
                                           : NULL;
    if (tileset && tileset->columns > 0) {
        gtk_spin_button_set_value(self->numbers[TILE_WIDTH], tileset->tile_width);
        gtk_spin_button_set_value(self->numbers[TILE_HEIGHT], tileset->tile_height);
    }
    ts_tileset_free(tileset);
}

static const char *review(gpointer data)
{
    NewMap *self = data;
    if (self->tileset_seen != gtk_drop_down_get_selected(self->tileset)) {
        self->tileset_seen = gtk_drop_down_get_selected(self->tileset);
        take_tile_size(self);
    }
    bool infinite = gtk_check_button_get_active(self->infinite);
    TsMap shape = {.orientation = (TsOrientation)gtk_drop_down_get_selected(self->orientation),
                   .width = ts_number_of(self->numbers[WIDTH]),
                   .height = ts_number_of(self->numbers[HEIGHT]),
                   .tile_width = ts_number_of(self->numbers[TILE_WIDTH]),
                   .tile_height = ts_number_of(self->numbers[TILE_HEIGHT])};
    shape.hex_side = shape.orientation == TS_HEXAGONAL ? shape.tile_height / 2 : 0;
    TsVec size = ts_box_size(ts_map_bounds(&shape));
    g_autofree char *summary = g_strdup_printf(_("%.0f × %.0f pixels"), size.x, size.y);
    gtk_label_set_text(self->summary, infinite ? _("It grows as you paint") : summary);
    gtk_widget_set_sensitive(GTK_WIDGET(self->numbers[WIDTH]), !infinite);
    gtk_widget_set_sensitive(GTK_WIDGET(self->numbers[HEIGHT]), !infinite);
    g_autofree char *name = name_of(self);
    return ts_map_name_objection(self->workbench, name);
}

static void create(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const NewMap *self = data;
    g_autofree char *name = name_of(self);
    int32_t numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++) {
        ts_preference_set(NUMBERS[i].key, numbers[i] = ts_number_of(self->numbers[i]));
    }
    TsMapPlan plan = {name,
                      (TsOrientation)gtk_drop_down_get_selected(self->orientation),
                      numbers[WIDTH],
                      numbers[HEIGHT],
                      numbers[TILE_WIDTH],
                      numbers[TILE_HEIGHT],
                      gtk_check_button_get_active(self->infinite),
                      tileset_of(self)};
    ts_create_map(self->workbench, &plan);
}

static void free_new_map(gpointer data)
{
    g_ptr_array_unref(((NewMap *)data)->tilesets);
    g_free(data);
}

/* The tileset in front, or the one that the map in front uses most. */
static char *likeliest_tileset(TsWorkbench *workbench)
{
    TsDocument *front = ts_workbench_front(workbench);
    if (front && TS_IS_MAP_DOCUMENT(front)) {
        const TsTilesetLink *link = ts_map_document_main_tileset(TS_MAP_DOCUMENT(front));
        return link ? ts_path_resolve(ts_document_tiled_file(front)->path, link->source) : NULL;
    }
    return front ? g_strdup(front->path) : NULL;
}

static void offer_tilesets(NewMap *self, TsDialog *dialog)
{
    self->tilesets = ts_tilesets_on_offer(self->workbench);
    self->tileset = ts_dialog_add_choice(dialog, _("Tileset"), (const char *[]){NULL}, 0);
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(self->tileset));
    for (guint i = 0; i < self->tilesets->len; i++) {
        g_autofree char *name = ts_file_label(self->tilesets->pdata[i]);
        gtk_string_list_append(names, name);
    }
    gtk_string_list_append(names, _("None"));
    g_autofree char *likeliest = likeliest_tileset(self->workbench);
    guint index = 0;
    if (likeliest &&
        g_ptr_array_find_with_equal_func(self->tilesets, likeliest, g_str_equal, &index)) {
        gtk_drop_down_set_selected(self->tileset, index);
    }
}

void ts_new_map_dialog_show(GtkWidget *widget, TsWorkbench *workbench)
{
    static const TsDialogKind KIND = {N_("New Map"), N_("Create"), review, create, free_new_map};
    static const char *const ORIENTATIONS[] = {N_("Orthogonal"), N_("Isometric"), N_("Staggered"),
                                               N_("Hexagonal"), NULL};
    NewMap *self = g_new(NewMap, 1);
    *self = (NewMap){workbench, .tileset_seen = G_MAXUINT};
    g_autofree char *name = NULL;
    for (int number = 1; !name || ts_map_name_objection(workbench, name); number++) {
        g_free(name);
        name = g_strdup_printf("level%d", number);
    }
    TsDialog *dialog = ts_dialog_new(widget, &KIND, self);
    self->name = ts_dialog_add_text(dialog, _("Name"), name);
    offer_tilesets(self, dialog);
    self->orientation = ts_dialog_add_choice(dialog, _("Orientation"), ORIENTATIONS, 0);
    for (int i = 0; i < NUMBER_COUNT; i++) {
        self->numbers[i] = ts_dialog_add_number(dialog, _(NUMBERS[i].label), 1, NUMBERS[i].most,
                                                ts_preference(NUMBERS[i].key, NUMBERS[i].first));
    }
    self->infinite = ts_dialog_add_check(dialog, _("Infinite"), false);
    self->summary = ts_dialog_add(dialog, NULL, ts_styled(ts_label_new(NULL), "dim-label"));
    ts_dialog_show(dialog);
}
