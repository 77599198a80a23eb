/* The shapes over a prefab's preview that can be dragged: its body, hit and hurt boxes, sockets and
 * ranges. A guide is plain data, so a drag changes a copy, and stores that in the end. */
#ifndef TS_EDITOR_DOCUMENT_GUIDES_H
#define TS_EDITOR_DOCUMENT_GUIDES_H

#include "editor/document/reach.h"
#include "editor/document/showcase.h"

enum { TS_GUIDE_MOST_POINTS = 32, TS_GUIDE_MOST_HANDLES = 2 * TS_GUIDE_MOST_POINTS };

typedef enum TsGuideForm {
    TS_GUIDE_BOX, /* from its first point to its second, like the next two */
    TS_GUIDE_STANDING_BOX,
    TS_GUIDE_BALL,
    TS_GUIDE_POLYGON,
    TS_GUIDE_POINT,
    TS_GUIDE_RANGE,
    TS_GUIDE_BEAT, /* a range that is only to the sides */
} TsGuideForm;

typedef enum TsGuideHolder {
    TS_HELD_OUT_OF_REACH,
    TS_HELD_BY_PART,     /* of the prefab, called `name` */
    TS_HELD_BY_VARIABLE, /* likewise */
    TS_HELD_BY_SHEET,
    TS_HELD_BY_BRAIN, /* by its nodes called `name` */
} TsGuideHolder;

/* Its texts are interned. */
typedef struct TsGuide {
    TsFigureKind kind;
    TsGuideForm form;
    const char *name;
    TsAffine place; /* from its own pixels to the world's; it only turns, mirrors and moves */
    TsVec points[TS_GUIDE_MOST_POINTS];
    size_t count;
    double radius, cone;

    TsGuideHolder holder;
    const char *file;
    int32_t tile; /* in a sheet: which shape of which tile */
    size_t shape;
    bool in_every_frame; /* may be set: the sockets of its name in other frames move alike */
    const char *field;   /* in a brain: that has the radius, in the nodes on these lines */
    int lines[TS_GUIDE_MOST_POINTS];
    bool has_cone;
} TsGuide;

/* Of TsGuide, for the frame that shows: its ranges, or all the rest. */
GArray *ts_guides_of(const TsShowcase *showcase, bool of_ranges);

TsFigure *ts_guide_figure(const TsGuide *guide);

/* In the world's pixels. Returns how many. */
size_t ts_guide_handles(const TsGuide *guide, TsVec handles[TS_GUIDE_MOST_HANDLES]);

/* Both are false, and leave it alone, when the result would be no shape for it. */
bool ts_guide_drag(TsGuide *guide, size_t handle, TsVec to);
bool ts_guide_remove_corner(TsGuide *guide, size_t handle);

/* Its name and measures, translated, to g_free. */
char *ts_guide_text(const TsGuide *guide);

/* Writes what has changed into `holder`, the document of its file, which must have been adopted.
 * That is one step, which can be undone from the prefab too. False when the file has no such value
 * of its own. */
bool ts_guide_store(TsWorkbench *workbench, TsDesignDocument *prefab, TsDocument *holder,
                    const TsGuide *before, const TsGuide *after);

/* The sheet of the showcase's sprite, to free(), or NULL. */
char *ts_showcase_sheet(const TsShowcase *showcase);

/* Gives every frame of every clip that lacks it a socket in its middle, as one step likewise. */
void ts_add_socket(TsWorkbench *workbench, TsTilesetDocument *sheet, const char *name);

#endif
