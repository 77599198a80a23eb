/* What each tool provides, and what the tools share. The toolbox opens and closes the undo step, so
 * a tool only edits. */
#ifndef TS_EDITOR_TOOLS_TOOL_H
#define TS_EDITOR_TOOLS_TOOL_H

#include "editor/tools/frame.h"
#include "editor/tools/preview.h"
#include "physics/collision_map.h"

/* What a tool cannot work without. */
typedef enum TsToolNeed {
    TS_NEEDS_TILE_LAYER = 1 << 0,
    TS_NEEDS_OPEN_LAYER = 1 << 1, /* one that is shown and not locked */
    TS_NEEDS_STAMP = 1 << 2,
    TS_NEEDS_TERRAIN = 1 << 3,
    TS_NEEDS_FILLING = 1 << 4, /* whichever of those two was chosen last */
    TS_NEEDS_MODEL = 1 << 5,   /* a prefab or a template */
    TS_PAINTS = TS_NEEDS_TILE_LAYER | TS_NEEDS_OPEN_LAYER,
} TsToolNeed;

/* Any function may be NULL. */
typedef struct TsTool TsTool;
struct TsTool {
    const char *label; /* of its undo step, marked with N_() like the hint */
    const char *hint;
    unsigned needs;
    void (*press)(TsToolbox *box);
    void (*drag)(TsToolbox *box);
    void (*release)(TsToolbox *box);
    void (*preview)(TsToolbox *box, TsDrawList *list, TsBox seen);
    const TsTool *secondary; /* what the right button does */
};

typedef enum TsGrab { TS_GRAB_NOTHING, TS_GRAB_BOX, TS_GRAB_MOVE, TS_GRAB_HANDLE } TsGrab;

/* Where selected cells go: turned about `pivot` if `turning`, and then moved. */
typedef struct TsMotion {
    TsCell pivot, step;
    bool turning;
    TsTurning turn;
} TsMotion;

/* What the selected tiles have been through since they were lifted. */
typedef struct TsFloating {
    guint series; /* of their undo step; 0 once they are dropped */
    int32_t layer;
    bool all_layers;
    TS_ARRAY(TsMotion) motions;
} TsFloating;

typedef struct TsLinkStart {
    const TsTilesetLink *link;
    uint32_t first_gid;
} TsLinkStart;

typedef struct TsToolWork {
    uint64_t seed; /* another after each step */
    bool releasing;
    TsIndex touched; /* the places among `touches`, by layer id */
    TS_ARRAY(TsRect) touches;
    TS_ARRAY(TsLinkStart) starts; /* of the map's tilesets, as the stamp's gids count them */

    /* These last until anything changes. */
    TsArea region; /* what the pointer was last found in */
    TsObjectFrame outline;
    bool outline_known;
    TsCollisionMap *collision; /* or NULL */

    /* These last from one gesture to the next. */
    TsCell anchor; /* where a line starts */
    bool anchored;
    TsOutline draft; /* of a polygon, in map pixels */
    TsIndex points;  /* the selected ones, by ts_index_key(object id, place) */
    int32_t grabbed; /* the object that clicking again has reached */
    TsObject model;  /* an instance of the template */
    TsFloating floating;

    /* These are of one gesture. */
    TsStamp ink; /* the stamp with the map's own gids */
    TsGrab grab;
    TsCell travel;  /* of the tiles being moved */
    int32_t target; /* the id of the object that was pressed */
    bool was_selected;
    bool boxes; /* a drag from it draws a box all the same */
    int handle; /* of the frame, or the place of a point */
    TsVec grip;
    TsObjectFrame frame;
    TsIndex gids; /* that the material brush has passed over */
} TsToolWork;

extern const TsTool TS_BRUSH, TS_TERRAIN_BRUSH, TS_FILL, TS_SHAPE_FILL, TS_ERASER, TS_CAPTURE,
    TS_MATERIAL_BRUSH, TS_MARQUEE, TS_WAND, TS_SELECT, TS_POINT_EDITOR, TS_PLACE, TS_DRAW_BOX,
    TS_DRAW_POINT, TS_DRAW_PATH, TS_DRAW_TILE, TS_PICK_OBJECT, TS_PUT_DOWN;

void ts_preview_points(TsToolbox *box, TsDrawList *list, TsBox seen);

static inline TsMap *ts_toolbox_map(const TsToolbox *box)
{
    return ts_map_document_map(box->document);
}

static inline bool ts_layer_is_open(const TsLayer *layer)
{
    TsLayerLook look = ts_layer_look(layer);
    return look.visible && !look.locked;
}

static inline TsBox ts_dragged_box(const TsToolbox *box)
{
    return ts_box_including((TsBox){box->start.at, box->start.at}, box->pointer.at);
}

/* A step for edits that no button makes. It too ends with the stroke hook. */
void ts_toolbox_begin(TsToolbox *box, const char *label);
void ts_toolbox_commit(TsToolbox *box);

/* Takes back what the open step has done. */
void ts_toolbox_rewind(TsToolbox *box);

#endif
