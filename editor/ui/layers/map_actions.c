#include "base/i18n.h"
#include "editor/document/whole_map_edits.h"
#include "editor/ui/layers/structure_parts.h"
#include "editor/ui/world/world_maps.h"

static TS_STRUCTURE_QUESTION(is_infinite)
{
    return ((const TsStructure *)structure)->map->infinite;
}

static TS_STRUCTURE_QUESTION(is_finite)
{
    return !is_infinite(structure, 0);
}

static TS_STRUCTURE_QUESTION(has_area)
{
    return !ts_area_is_empty(ts_map_document_area(((const TsStructure *)structure)->document));
}

static void crop(gpointer structure, int to_selection)
{
    const TsStructure *self = ts_structure_settled(structure);
    TsRect cells = to_selection ? ts_area_bounds(ts_map_document_area(self->document))
                                : ts_map_content(self->map);
    ts_document_begin(TS_DOCUMENT(self->document), _("Crop Map"));
    ts_edit_resize(self->document, cells, to_selection);
    ts_document_commit(TS_DOCUMENT(self->document));
}

static TS_STRUCTURE_ACTION(toggle_infinite)
{
    const TsStructure *self = ts_structure_settled(structure);
    TsRect content = ts_map_content(self->map);
    if (self->map->infinite && MAX(content.width, content.height) > TS_LONGEST_MAP_SIDE) {
        ts_toast(GTK_WIDGET(self->page), _("The map’s parts lie too far apart for a finite one."));
    } else {
        ts_edit_infinite(self->document, !self->map->infinite);
    }
}

static TS_STRUCTURE_ACTION(remove_unused)
{
    const TsStructure *self = ts_structure_settled(structure);
    int count = (int)ts_edit_remove_unused_tilesets(self->document);
    g_autofree char *text = g_strdup_printf(
        ts_ngettext("Removed %d tileset", "Removed %d tilesets", (unsigned long)count), count);
    ts_toast(GTK_WIDGET(self->page), count ? text : _("Every tileset is in use."));
}

static TS_STRUCTURE_ACTION(show_world)
{
    const TsStructure *self = ts_structure_settled(structure);
    ts_show_world_of(GTK_WIDGET(self->page), self->workbench, self->document);
}

static const TsUiAction ACTIONS[] = {
    {"resize-map", N_("Resize Map…"), NULL, TS_MENU_MAP, 1, ts_ask_for_size, is_finite},
    {"crop-to-selection", N_("Crop to Selection"), NULL, TS_MENU_MAP, 1, crop, has_area,
     .value = true},
    {"crop-to-content", N_("Crop to Content"), NULL, TS_MENU_MAP, 1, crop, is_finite},
    {"offset-map", N_("Offset Map…"), NULL, TS_MENU_MAP, 1, ts_ask_for_offset},
    {"infinite-map", N_("Infinite Map"), NULL, TS_MENU_MAP, 1, toggle_infinite,
     .is_on = is_infinite},
    {"remove-unused-tilesets", N_("Remove Unused Tilesets"), NULL, TS_MENU_MAP, 3, remove_unused},
    {"show-world", N_("Show in World"), NULL, TS_MENU_MAP, 4, show_world},
};

void ts_structure_add_map_actions(TsStructure *self)
{
    ts_actions_add(ts_page_actions(self->page), ACTIONS, TS_COUNT(ACTIONS), self);
}
