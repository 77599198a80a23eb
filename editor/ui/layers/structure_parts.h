/* What the files of this folder share. */
#ifndef TS_EDITOR_UI_LAYERS_STRUCTURE_PARTS_H
#define TS_EDITOR_UI_LAYERS_STRUCTURE_PARTS_H

#include "editor/document/layer_sets.h"
#include "editor/tools/automap.h"
#include "editor/ui/layers/structure.h"

G_DECLARE_FINAL_TYPE(TsLayersPanel, ts_layers_panel, TS, LAYERS_PANEL, GtkBox)

/* The owner of the actions. The page keeps it. */
typedef struct TsStructure {
    TsPage *page;
    TsToolbox *toolbox;
    TsWorkbench *workbench;
    TsMapDocument *document;
    TsMap *map;
    TsLayersPanel *panel;
    GHashTable *chosen; /* the ids of the layers that are selected in the panel */
    TsRules *rules;     /* as they were last loaded, or NULL */
    bool rules_failed;  /* while drawing, and the designer has been told */
} TsStructure;

#define TS_STRUCTURE_ACTION(name) void name(gpointer structure, int value G_GNUC_UNUSED)
#define TS_STRUCTURE_QUESTION(name) bool name(gpointer structure, int value G_GNUC_UNUSED)

/* Ends any drag, and gives the structure back. */
TsStructure *ts_structure_settled(gpointer structure);

/* layers_panel.c */
TsLayersPanel *ts_layers_panel_new(TsStructure *structure);
void ts_layers_panel_rename(TsLayersPanel *self);

/* layer_actions.c, map_actions.c, automap_actions.c */
void ts_structure_add_layer_actions(TsStructure *self);
void ts_structure_add_map_actions(TsStructure *self);
void ts_structure_add_automap_actions(TsStructure *self);

/* map_dialogs.c */
TS_STRUCTURE_ACTION(ts_ask_for_size);
TS_STRUCTURE_ACTION(ts_ask_for_offset);

#endif
