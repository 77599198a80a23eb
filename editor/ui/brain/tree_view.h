/* Shows the tree of one element, or of whichever state holds the selection. */
#ifndef TS_EDITOR_UI_BRAIN_TREE_VIEW_H
#define TS_EDITOR_UI_BRAIN_TREE_VIEW_H

#include "editor/ui/brain/board.h"

G_DECLARE_FINAL_TYPE(TsTreeView, ts_tree_view, TS, TREE_VIEW, TsBoard)

enum { TS_FOLLOW_SELECTION = -2 };

/* `root` is an id, TS_FOLLOW_SELECTION, or TS_NO_CARD for no tree. */
TsBoard *ts_tree_view_new(TsPage *page, int root);
void ts_tree_view_set_root(TsTreeView *self, int root);

/* Shows where a new element of that name would land, while it is dragged over a point of the
 * widget. NULL ends that. */
void ts_tree_view_offer(TsTreeView *self, const char *name, TsVec at);

/* Adds it there, if it may stand there. */
void ts_tree_view_accept(TsTreeView *self);

#endif
