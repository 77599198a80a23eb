/* From an inventory to the bytes of a pack. */
#ifndef TS_EDITOR_EXPORT_PACKING_H
#define TS_EDITOR_EXPORT_PACKING_H

#include "editor/export/inventory.h"
#include "editor/export/parcel.h"

bool ts_pack_gather(TsParcel *pack, const TsInventory *inventory, const TsProject *project,
                    TsReport *report);

/* Writes it, and proves that the whole game loads from it alone. */
bool ts_pack_seal(const TsParcel *pack, const TsProject *project, TsBuffer *out, TsReport *report);

#endif
