/* The box around the selected objects, with the handles that resize and turn them, and the ways in
 * which one object is moved. These change copies, for ts_edit_objects. */
#ifndef TS_EDITOR_TOOLS_FRAME_H
#define TS_EDITOR_TOOLS_FRAME_H

#include "editor/tools/toolbox.h"

/* The first eight go clockwise round the box from its top left corner. */
enum { TS_HANDLE_TURN = 8, TS_HANDLE_COUNT, TS_NO_HANDLE = -1 };

typedef struct TsObjectFrame {
    TsAffine place; /* from the box to map pixels: it turns with a single object */
    TsBox box;
    int handle_count; /* none for what cannot be resized, and one less for what cannot be turned */
} TsObjectFrame;

TsObjectFrame ts_frame_of_selection(const TsToolbox *box);

/* In map pixels. Handles stand a little outside, so that a small object can still be grabbed. */
TsVec ts_frame_handle(const TsObjectFrame *frame, int handle, double slack);
int ts_frame_handle_at(const TsObjectFrame *frame, TsPointer pointer);

/* The point of the box that a resizing handle stands for, in map pixels. */
TsVec ts_frame_grip(const TsObjectFrame *frame, int handle);

/* The box once that point is at `to`. */
TsBox ts_frame_resized(const TsObjectFrame *frame, int handle, TsVec to, bool keep_shape);

/* Fits an object that was in the frame into another box of it. */
void ts_object_refit(const TsToolbox *box, TsObject *object, const TsObjectFrame *frame, TsBox fit);

void ts_object_shift(const TsMap *map, TsObject *object, TsVec pixels);
void ts_object_turn(const TsToolbox *box, TsObject *object, TsVec about, double degrees);
void ts_object_mirror(const TsToolbox *box, TsObject *object, TsVec about, bool across);

/* From an object's own space to map pixels, and back. */
TsAffine ts_object_place(const TsMap *map, const TsObject *object);
TsVec ts_affine_unapply(TsAffine m, TsVec point);

/* Without the noise that turning and scaling leave in the last digits. */
TsVec ts_vec_tidy(TsVec v);

/* Points that live as long as the map. */
TsVec *ts_points_copy(TsMap *map, TsPoints points);

/* The nearest point of the grid if the option and Ctrl say so, else the nearest whole pixel. */
TsVec ts_toolbox_snap(const TsToolbox *box, const TsLayer *layer, TsVec at);

static inline bool ts_toolbox_snaps(const TsToolbox *box)
{
    return box->options[TS_OPTION_SNAP] != box->pointer.exact;
}

static inline bool ts_object_has_points(const TsObject *object)
{
    return (object->shape == TS_OBJECT_POLYGON || object->shape == TS_OBJECT_POLYLINE) &&
           object->points.count > 0;
}

#endif
