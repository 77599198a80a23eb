/* A workbench on a new project in the test's folder, with a map and its tools. */
#ifndef TS_TESTS_EDITOR_FIXTURE_H
#define TS_TESTS_EDITOR_FIXTURE_H

#include "editor/document/creation.h"
#include "editor/document/form.h"
#include "editor/tools/toolbox.h"
#include "tests/support/test.h"

typedef struct Fixture {
    TsWorkbench *workbench;
    TsMapDocument *map_document;
    TsDocument *document;
    TsMap *map;
    TsToolbox *tools;
} Fixture;

/* On the starter map. */
Fixture fixture_new(void);

/* On an empty map of 12 by 10 cells, of 32 by 32 pixels. */
Fixture fixture_blank(TsOrientation orientation, bool infinite);

/* On a file, without a project. */
Fixture fixture_open(const char *path);
void fixture_free(Fixture *fixture);

/* Without a project. */
TsWorkbench *workbench_new(void);

/* From now on each job that can be cancelled is, but for the first `*spared`, which counts down. */
void cancel_jobs(TsWorkbench *workbench, int *spared);

/* The test need not free these. */
const char *document_text(TsDocument *document);
const char *messages_text(TsWorkbench *workbench);

/* Sets the row `owner.field` of the document's form, which must have it. */
void set_field(TsWorkbench *workbench, TsDocument *document, const char *name, const char *text);

TsPointer pointer_in(const Fixture *fixture, int32_t x, int32_t y);
void drag(const Fixture *fixture, TsPointer from, TsPointer to);
void click_cell(const Fixture *fixture, int32_t x, int32_t y);
void choose_tile(const Fixture *fixture, uint32_t gid);
void choose_block(const Fixture *fixture, int32_t width, int32_t height, uint32_t *gids);

TsPointer pointer_at(double x, double y);

/* `keys` names any of "shift", "ctrl" and "right". */
TsPointer holding(TsPointer pointer, const char *keys);
void drag_cells(const Fixture *fixture, TsCell from, TsCell to, const char *keys);

/* These are of the lowest layer. The count looks 40 cells each way from the origin. */
uint32_t gid_at(const Fixture *fixture, int32_t x, int32_t y);
int count_of(const Fixture *fixture, uint32_t gid);

/* Such as "12.|..#": rows of gids without their flips, with `.` for 0 and `#` for more than 9. */
const char *cells_text(const Fixture *fixture, TsRect cells);

/* Each draws an object with the tool, and gives it. */
const TsObject *draw_path(const Fixture *fixture, TsToolKind kind, const TsVec *points,
                          size_t count);
const TsObject *draw_box(const Fixture *fixture, TsToolKind kind, TsBox box);

#endif
