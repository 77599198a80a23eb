/* Shows a prefab's live preview, with handles on its guides. It emits "changed" when its cues, its
 * clip or what it is doing may have changed. */
#ifndef TS_EDITOR_UI_PREFAB_PREFAB_STAGE_H
#define TS_EDITOR_UI_PREFAB_PREFAB_STAGE_H

#include "editor/document/showcase.h"
#include "editor/ui/common/viewport.h"

typedef enum TsStageSwitch {
    TS_STAGE_PLAYS,
    TS_STAGE_THINKS,
    TS_STAGE_SHOWS_GUIDES,
    TS_STAGE_SHOWS_RANGES,
    TS_STAGE_SWITCHES,
} TsStageSwitch;

G_DECLARE_FINAL_TYPE(TsPrefabStage, ts_prefab_stage, TS, PREFAB_STAGE, TsViewport)

TsPrefabStage *ts_prefab_stage_new(TsWorkbench *workbench, TsDocument *document);
const TsShowcase *ts_prefab_stage_showcase(TsPrefabStage *self);

bool ts_prefab_stage_is(TsPrefabStage *self, TsStageSwitch which);
void ts_prefab_stage_set(TsPrefabStage *self, TsStageSwitch which, bool on);

void ts_prefab_stage_play(TsPrefabStage *self, guint cue);

/* Also pauses. */
void ts_prefab_stage_turn_frame(TsPrefabStage *self, int by);

#endif
