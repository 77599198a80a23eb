/* Puts a parcel into a folder, and its archive beside that: all of it, or nothing.
 *
 * The folder must be absent, empty or an earlier export. A hidden file there lists what exporting
 * made, and nothing else is ever replaced or removed. */
#ifndef TS_EDITOR_EXPORT_DELIVERY_H
#define TS_EDITOR_EXPORT_DELIVERY_H

#include "editor/export/parcel.h"

bool ts_deliver(const TsParcel *parcel, const char *folder, const TsBuffer *archive,
                const char *archive_path, TsReport *report);

#endif
