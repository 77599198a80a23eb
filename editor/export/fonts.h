/* A player may have none of the system's fonts that the designer sees, and a browser lends none. */
#ifndef TS_EDITOR_EXPORT_FONTS_H
#define TS_EDITOR_EXPORT_FONTS_H

#include "design/project.h"
#include "editor/export/parcel.h"

/* Adds the glyphs that the pack's texts need and its own fonts lack, and their fonts' notices. */
bool ts_fonts_borrow(TsParcel *pack, const TsProject *project, TsBuffer *notices, TsReport *report);

#endif
