/* Changes to custom properties. None is made in place: each gives a new list that shares what is
 * unchanged, so assigning it is the whole edit, and putting the old one back is its undo. */
#ifndef TS_EDITOR_DOCUMENT_PROPERTY_EDITS_H
#define TS_EDITOR_DOCUMENT_PROPERTY_EDITS_H

#include "map/property.h"

/* The list with its item at `index` replaced, or with NULL removed. At its count, it is added. */
TsProperties ts_properties_replaced(TsTiledFile *file, TsProperties list, size_t index,
                                    TsProperty *property);

/* The list with `property` instead of any called `name`; NULL only removes that. */
TsProperties ts_properties_with(TsTiledFile *file, TsProperties list, const char *name,
                                TsProperty *property);

/* The same for a plain value. A property that has it already is left alone. */
TsProperties ts_properties_with_value(TsTiledFile *file, TsProperties list, const char *name,
                                      TsPropertyType type, const char *value);

/* A copy to change and to put in the original's place, where it keeps the file's spelling. */
TsProperty *ts_property_successor(TsTiledFile *file, const TsProperty *property);

#endif
