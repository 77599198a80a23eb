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

/* The test need not free these. */
const char *document_text(TsDocument *document);
const char *messages_text(TsWorkbench *workbench);

/* Sets the row `owner.field` of the document's form, which must have it. */
void set_field(TsWorkbench *workbench, TsDocument *document, const char *name, const char *text);

/* NULL when the form has no row `owner.field`. */
const TsFormRow *find_row(const TsForm *form, const char *name);

TsPointer pointer_in(const Fixture *fixture, int32_t x, int32_t y);
void drag(const Fixture *fixture, TsPointer from, TsPointer to);
void click_cell(const Fixture *fixture, int32_t x, int32_t y);
void choose_tile(const Fixture *fixture, uint32_t gid);

#endif
