#include "editor/ui/layers/structure_parts.h"

static void free_structure(gpointer data)
{
    g_clear_pointer(&((TsStructure *)data)->rules, ts_rules_free);
    g_hash_table_unref(((TsStructure *)data)->chosen);
    g_free(data);
}

TsStructure *ts_structure_settled(gpointer structure)
{
    ts_page_settle(((TsStructure *)structure)->page);
    return structure;
}

void ts_page_add_structure(TsPage *page, TsToolbox *toolbox)
{
    TsStructure *self = g_new(TsStructure, 1);
    *self = (TsStructure){page,
                          toolbox,
                          toolbox->workbench,
                          toolbox->document,
                          ts_map_document_map(toolbox->document),
                          .chosen = g_hash_table_new(NULL, NULL)};
    g_object_set_data_full(G_OBJECT(page), "structure", self, free_structure);
    ts_structure_add_map_actions(self);
    ts_structure_add_automap_actions(self);
    ts_structure_add_layer_actions(self);
    self->panel = ts_layers_panel_new(self);
    ts_page_set_outline(page, GTK_WIDGET(self->panel));
}
