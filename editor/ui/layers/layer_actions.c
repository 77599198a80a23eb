#include "base/i18n.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/layers/structure_parts.h"

static TsLayer *current(gpointer structure)
{
    return ts_map_document_layer(((const TsStructure *)structure)->document);
}

static GPtrArray *chosen(gpointer structure)
{
    const TsStructure *self = structure;
    return ts_layer_set(self->document, self->chosen, current(structure));
}

static TS_STRUCTURE_QUESTION(has_layer)
{
    return current(structure) != NULL;
}

static void add_layer(gpointer structure, int kind)
{
    static const char *const NAMES[] = {N_("Tiles"), N_("Objects"), NULL, N_("Group")};
    const TsStructure *self = ts_structure_settled(structure);
    ts_toolbox_choose_layer(self->toolbox, ts_edit_add_layer(self->document, current(structure),
                                                             (TsLayerKind)kind, _(NAMES[kind])));
}

static void on_image_chosen(const char *path, gpointer data)
{
    g_autoptr(TsPage) page = data;
    TsStructure *self = g_object_get_data(G_OBJECT(page), "structure");
    TsReport report = {0};
    const TsLayer *layer =
        path ? ts_edit_add_image_layer(self->document, current(self), path, &report) : NULL;
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    if (layer) {
        ts_toolbox_choose_layer(self->toolbox, layer);
    }
}

static TS_STRUCTURE_ACTION(add_image_layer)
{
    TsPage *page = ts_structure_settled(structure)->page;
    TsFileQuestion question = {_("Choose an Image"), _("_Choose"), GTK_FILE_CHOOSER_ACTION_OPEN,
                               .filter_name = _("Images"), ts_file_patterns(TS_FILE_TYPE_IMAGE)};
    ts_choose_file(GTK_WIDGET(page), &question, on_image_chosen, g_object_ref(page));
}

static TS_STRUCTURE_ACTION(duplicate)
{
    const TsStructure *self = ts_structure_settled(structure);
    g_autoptr(GPtrArray) layers = chosen(structure);
    ts_toolbox_choose_layer(self->toolbox, ts_edit_duplicate_layers(self->document, layers));
}

static TS_STRUCTURE_QUESTION(can_merge)
{
    return current(structure) && ts_layer_to_merge_into(current(structure));
}

static TS_STRUCTURE_ACTION(merge_down)
{
    const TsStructure *self = ts_structure_settled(structure);
    const TsLayer *below = ts_layer_to_merge_into(current(structure));
    ts_edit_merge_down(self->document, current(structure));
    ts_toolbox_choose_layer(self->toolbox, below);
}

static TS_STRUCTURE_ACTION(rename_layer)
{
    ts_layers_panel_rename(ts_structure_settled(structure)->panel);
}

/* The next in the list, as it is shown. NULL at its ends. */
static const TsLayer *neighbour_of(const TsMap *map, const TsLayer *layer, bool up)
{
    const TsLayer *before = NULL;
    for (const TsLayer *other = NULL; (other = ts_layer_next(&map->root, other));) {
        bool counts =
            other == layer || (other->kind != TS_LAYER_GROUP && !ts_layer_is_within(other, layer));
        if (up ? before == layer && counts : other == layer) {
            return up ? other : before;
        }
        before = counts ? other : before;
    }
    return NULL;
}

static TS_STRUCTURE_ACTION(delete_layer)
{
    const TsStructure *self = ts_structure_settled(structure);
    g_autoptr(GPtrArray) layers = chosen(structure);
    const TsLayer *next = neighbour_of(self->map, layers->pdata[0], false);
    ts_edit_remove_layers(self->document, layers);
    if (next) {
        ts_toolbox_choose_layer(self->toolbox, next);
    }
}

static TS_STRUCTURE_ACTION(group)
{
    const TsStructure *self = ts_structure_settled(structure);
    ts_map_document_choose_layer(self->document, current(structure)->id);
    g_autoptr(GPtrArray) layers = chosen(structure);
    ts_edit_group_layers(self->document, layers);
}

static const TsLayer *group_at_hand(gpointer structure)
{
    const TsLayer *layer = current(structure);
    layer = layer && layer->kind != TS_LAYER_GROUP ? layer->parent : layer;
    return layer && layer->parent ? layer : NULL;
}

static TS_STRUCTURE_QUESTION(can_ungroup)
{
    return group_at_hand(structure) != NULL;
}

static TS_STRUCTURE_ACTION(ungroup)
{
    ts_edit_ungroup(ts_structure_settled(structure)->document, group_at_hand(structure));
}

static bool can_shift(gpointer structure, int up)
{
    g_autoptr(GPtrArray) layers = current(structure) ? chosen(structure) : NULL;
    return layers && ts_layers_can_shift(layers, up);
}

static void shift(gpointer structure, int up)
{
    const TsStructure *self = ts_structure_settled(structure);
    ts_map_document_choose_layer(self->document, current(structure)->id);
    g_autoptr(GPtrArray) layers = chosen(structure);
    ts_edit_shift_layers(self->document, layers, up);
}

static bool can_step(gpointer structure, int up)
{
    return current(structure) &&
           neighbour_of(((const TsStructure *)structure)->map, current(structure), up);
}

static void step(gpointer structure, int up)
{
    const TsStructure *self = ts_structure_settled(structure);
    ts_toolbox_choose_layer(self->toolbox, neighbour_of(self->map, current(structure), up));
}

static bool has_flag(gpointer structure, int is_lock)
{
    const TsLayer *layer = current(structure);
    return layer && (is_lock ? layer->locked : !layer->visible);
}

static void toggle_flag(gpointer structure, int is_lock)
{
    const TsStructure *self = ts_structure_settled(structure);
    g_autoptr(GPtrArray) layers = chosen(structure);
    ts_map_document_choose_layer(self->document, current(structure)->id);
    ts_edit_flag_layers(self->document, layers, is_lock, !has_flag(structure, is_lock));
}

static TS_STRUCTURE_QUESTION(is_solo)
{
    return current(structure) && ts_layer_is_solo(current(structure));
}

static TS_STRUCTURE_ACTION(solo)
{
    ts_edit_solo(ts_structure_settled(structure)->document, current(structure));
}

static const TsUiAction ACTIONS[] = {
    {"add-tile-layer", N_("New Tile Layer"), NULL, TS_MENU_LAYER, 1, add_layer,
     .value = TS_LAYER_TILES},
    {"add-object-layer", N_("New Object Layer"), NULL, TS_MENU_LAYER, 1, add_layer,
     .value = TS_LAYER_OBJECTS},
    {"add-image-layer", N_("New Image Layer…"), NULL, TS_MENU_LAYER, 1, add_image_layer},
    {"add-group", N_("New Group"), NULL, TS_MENU_LAYER, 1, add_layer, .value = TS_LAYER_GROUP},
    {"rename-layer", N_("Rename Layer"), "F2", TS_MENU_LAYER, 2, rename_layer, has_layer,
     .icon = "document-edit-symbolic"},
    {"duplicate-layer", N_("Duplicate Layer"), "<Control><Shift>d", TS_MENU_LAYER, 2, duplicate,
     has_layer},
    {"merge-down", N_("Merge Down"), "<Control>e", TS_MENU_LAYER, 2, merge_down, can_merge},
    {"group-layer", N_("Group Layer"), "<Control>g", TS_MENU_LAYER, 2, group, has_layer},
    {"ungroup-layer", N_("Ungroup"), "<Control><Shift>g", TS_MENU_LAYER, 2, ungroup, can_ungroup},
    {"delete-layer", N_("Delete Layer"), NULL, TS_MENU_LAYER, 2, delete_layer, has_layer,
     .icon = "user-trash-symbolic"},
    {"raise-layer", N_("Raise Layer"), "<Control><Shift>Up", TS_MENU_LAYER, 3, shift, can_shift,
     .value = true, "go-up-symbolic", .while_typing = true},
    {"lower-layer", N_("Lower Layer"), "<Control><Shift>Down", TS_MENU_LAYER, 3, shift, can_shift,
     .icon = "go-down-symbolic", .while_typing = true},
    {"layer-above", N_("Go to the Layer Above"), "<Control>Page_Up", TS_MENU_LAYER, TS_UNLISTED,
     step, can_step, .value = true, .while_typing = true},
    {"layer-below", N_("Go to the Layer Below"), "<Control>Page_Down", TS_MENU_LAYER, TS_UNLISTED,
     step, can_step, .while_typing = true},
    {"hide-layer", N_("Hide Layer"), "<Control>h", TS_MENU_LAYER, 4, toggle_flag, has_layer,
     has_flag, false},
    {"lock-layer", N_("Lock Layer"), "<Control>l", TS_MENU_LAYER, 4, toggle_flag, has_layer,
     has_flag, true},
    {"solo-layer", N_("Solo Layer"), "<Control><Shift>h", TS_MENU_LAYER, 4, solo, has_layer,
     is_solo},
};

void ts_structure_add_layer_actions(TsStructure *self)
{
    ts_actions_add(ts_page_actions(self->page), ACTIONS, TS_COUNT(ACTIONS), self);
}
