/* A list of things that can be added, under a search entry. It emits "chosen" with a name on Enter
 * or a click. One that can be dragged from needs a double click for that. It emits "dragged" with
 * the name and the pointer's x and y in its own space, and then "dropped". */
#ifndef TS_EDITOR_UI_BRAIN_OFFER_LIST_H
#define TS_EDITOR_UI_BRAIN_OFFER_LIST_H

#include "editor/document/brain_rules.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsOfferList, ts_offer_list, TS, OFFER_LIST, GtkBox)

/* `prompt` names the entry. A palette is narrow, and can be dragged from. */
TsOfferList *ts_offer_list_new(const char *prompt, bool is_palette);

/* Copies the array, which is of TsBrainOffer, and their names. */
void ts_offer_list_set(TsOfferList *self, const GArray *offers);

#endif
