/* The way from a part to one of its custom properties, through classes and lists. A row's trail has
 * one step more than its depth. */
#ifndef TS_EDITOR_DOCUMENT_FORM_TRAIL_H
#define TS_EDITOR_DOCUMENT_FORM_TRAIL_H

#include "editor/document/form.h"

struct TsTrailStep {
    const char *name;
    size_t index; /* in a list */
    bool in_list;
    TsPropertyType type; /* these two serve a part that lacks the property */
    const char *custom_type;
};

/* The setter of such a row. NULL removes the part's own property. */
void ts_trail_set(const TsForm *form, const TsFormRow *row, const char *text);

#endif
