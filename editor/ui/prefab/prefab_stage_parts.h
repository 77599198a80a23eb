/* What the files of the stage share. */
#ifndef TS_EDITOR_UI_PREFAB_PREFAB_STAGE_PARTS_H
#define TS_EDITOR_UI_PREFAB_PREFAB_STAGE_PARTS_H

#include "editor/document/guides.h"
#include "editor/ui/prefab/prefab_stage.h"

struct _TsPrefabStage {
    TsViewport parent;
    TsWorkbench *workbench;
    TsShowcase *showcase;
    bool switches[TS_STAGE_SWITCHES];
    bool is_stale;     /* the project has changed while it was out of sight */
    const char *sheet; /* that the view was chosen for; interned */
    guint clock;
    gint64 stepped_until;
    uint64_t drawn; /* the showcase's digest */

    bool has_grip, dragging; /* the pointer is on a handle, and has taken it */
    TsGuide gripped, dragged;
    guint grip_guide;
    size_t grip_handle;
    TsVec grip_offset;
};

/* Of TsGuide: those that show, with the dragged one as it is now. */
GArray *ts_prefab_stage_guides(TsPrefabStage *self);

/* prefab_stage_handles.c */
void ts_prefab_stage_class_add_handles(TsViewportClass *klass);
void ts_prefab_stage_draw_guides(TsPrefabStage *self, cairo_t *cairo, const TsView *view);

#endif
