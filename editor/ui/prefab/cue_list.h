/* The clips, emitters and sounds of a stage's prefab. A click or Enter plays one. */
#ifndef TS_EDITOR_UI_PREFAB_CUE_LIST_H
#define TS_EDITOR_UI_PREFAB_CUE_LIST_H

#include "editor/ui/prefab/prefab_stage.h"

GtkWidget *ts_cue_list_new(TsPrefabStage *stage);

#endif
