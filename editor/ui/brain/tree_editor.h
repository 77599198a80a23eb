/* A behaviour tree beside a palette of nodes, under a toolbar. It edits an element of the page's
 * TsDesignDocument, and works through that document's selection, so an inspector whose form comes
 * from ts_form_fill_for_element shows the fields of the selected node.
 *
 * A page can have one, made while the page is. It adds the actions of element_actions.c and
 * node_actions.c to the page, which are enabled only while a board is to be seen. */
#ifndef TS_EDITOR_UI_BRAIN_TREE_EDITOR_H
#define TS_EDITOR_UI_BRAIN_TREE_EDITOR_H

#include "editor/ui/brain/tree_view.h"

G_DECLARE_FINAL_TYPE(TsTreeEditor, ts_tree_editor, TS, TREE_EDITOR, GtkBox)

/* `root` is the id of the element whose children are the nodes, or TS_FOLLOW_SELECTION, or
 * TS_NO_CARD for none yet. It stays empty while there is no such element. */
GtkWidget *ts_tree_editor_new(TsPage *page, int root);
void ts_tree_editor_set_root(TsTreeEditor *self, int root);

TsBoard *ts_tree_editor_board(TsTreeEditor *self);

/* Puts a widget at the end of its toolbar. */
void ts_tree_editor_add_tool(TsTreeEditor *self, GtkWidget *tool);

#endif
