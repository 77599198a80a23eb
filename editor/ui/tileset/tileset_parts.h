/* What the files of the tileset page share. The page shows all the tiles as one sheet, on which a
 * mode draws, and whose pointer it takes. */
#ifndef TS_EDITOR_UI_TILESET_TILESET_PARTS_H
#define TS_EDITOR_UI_TILESET_TILESET_PARTS_H

#include "editor/document/form_group.h"
#include "editor/document/tileset_edits.h"
#include "editor/ui/tileset/tileset_page.h"

#define TS_SHEET_ACCENT 0xff3584e4U

G_DECLARE_FINAL_TYPE(TsSheetView, ts_sheet_view, TS, SHEET_VIEW, TsViewport)

/* A place on the sheet. */
typedef struct TsSpot {
    TsPointer pointer;
    int32_t id;  /* of the tile there or nearly there; -1 for none */
    TsVec local; /* in that tile's own pixels */
} TsSpot;

/* Each function gets what `start` gave. All but the first two may be NULL. */
typedef struct TsSheetMode {
    /* Adds the mode's actions, its buttons to `bar`, and its controls to `panel`. What it returns
     * is freed with `free`. */
    gpointer (*start)(TsTilesetPage *page, GtkBox *bar, GtkBox *panel);
    GDestroyNotify free;

    const char *(*hint)(gpointer mode);
    void (*refresh)(gpointer mode); /* after any change of the tileset or the selection */
    void (*fill)(gpointer mode, TsForm *form);
    void (*draw_tile)(gpointer mode, TsDrawList *list, int32_t id,
                      double scale); /* in its pixels */

    /* True takes the drag, which otherwise selects tiles. */
    bool (*press)(gpointer mode, TsSpot spot);
    void (*move)(gpointer mode, TsSpot spot, bool pressed);
    void (*release)(gpointer mode);
    bool (*cancel)(gpointer mode); /* false when there was nothing to give up */
} TsSheetMode;

extern const TsSheetMode TS_TILES_MODE, TS_SHAPES_MODE, TS_ANIMATION_MODE, TS_TERRAIN_MODE;

enum { TS_SHEET_MODE_COUNT = 4 };

struct _TsTilesetPage {
    TsPage parent;
    TsWorkbench *workbench;
    TsDocument *document;
    TsTileset *tileset;
    GArray *selection; /* of ids, in the order in which they were chosen */
    TsSheetView *sheet;
    const TsSheetMode *mode;
    gpointer state; /* of that mode */
    gpointer states[TS_SHEET_MODE_COUNT];
    GtkStack *bars, *panels;
    GtkWidget *inspector;
};

/* tileset_page.c */
void ts_tileset_page_select(TsTilesetPage *self, const int32_t *ids, size_t count);
int32_t ts_tileset_page_current(const TsTilesetPage *self); /* the first selected, or -1 */
void ts_tileset_page_refresh(TsTilesetPage *self);

/* sheet_view.c */
TsSheetView *ts_sheet_view_new(TsTilesetPage *page);
void ts_sheet_view_measure(TsSheetView *self);
TsBox ts_sheet_view_tile_box(TsSheetView *self, int32_t id);
TsSpot ts_sheet_view_spot(TsSheetView *self, TsPointer pointer);

/* tileset_forms.c */
void ts_form_add_tiles(TsForm *form, TsTileset *tileset, const GArray *ids, bool with_properties);
void ts_form_add_tileset(TsForm *form, TsTileset *tileset);
void ts_form_add_shape(TsForm *form, TsTileset *tileset, TsObject *shape);
void ts_form_add_terrain(TsForm *form, TsTileset *tileset, TsWangSet *set, int32_t terrain);

#endif
