/* Measures and draws the lettering of diagrams, which keeps its shape at every zoom. */
#ifndef TS_EDITOR_UI_BRAIN_TYPESETTER_H
#define TS_EDITOR_UI_BRAIN_TYPESETTER_H

#include <pango/pangocairo.h>

#include "editor/document/brain_diagram.h"

typedef struct TsTypesetter TsTypesetter;

/* `font` gives the family. */
TsTypesetter *ts_typesetter_new(const PangoFontDescription *font);
void ts_typesetter_free(TsTypesetter *self);

TsRuler ts_typesetter_ruler(TsTypesetter *self);
TsVec ts_typesetter_measure(TsTypesetter *self, TsFace face, const char *text, double width);

/* In cairo's colour, with the top left corner of what was measured at `at`. */
void ts_typesetter_show(TsTypesetter *self, cairo_t *cairo, TsFace face, const char *text,
                        double width, TsVec at);

#endif
