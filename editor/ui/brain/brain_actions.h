/* What can be done to the elements of a brain. The owner of each action is the page. They work on
 * the selection, or on the one element whose button in the inspector was pressed. */
#ifndef TS_EDITOR_UI_BRAIN_BRAIN_ACTIONS_H
#define TS_EDITOR_UI_BRAIN_BRAIN_ACTIONS_H

#include "editor/ui/brain/questions.h"

#define TS_BRAIN_ACTION(name) void name(gpointer page, int value G_GNUC_UNUSED)
#define TS_BRAIN_QUESTION(name) bool name(gpointer page, int value G_GNUC_UNUSED)

/* For any page with a tree. The first also gives it the action "brain.run" of form_brain.h. */
void ts_add_element_actions(TsPage *page);
void ts_add_node_actions(TsPage *page);

/* For a page with a graph. */
void ts_add_state_actions(TsBoard *graph);

/* Asks for the name of a state to add around a point, with an arrow to it from the state `from`
 * unless that is TS_NO_CARD. */
void ts_ask_for_state(TsBoard *graph, TsVec at, int from);

/* The element that an action is for: the root or a machine when nothing is selected. NULL while no
 * board is in use. */
const TsXmlNode *ts_action_subject(TsPage *page);
int ts_action_subject_id(TsPage *page);

/* All of them, as for ts_brain_outermost, but for what a board is itself the picture of. */
GArray *ts_action_subjects(TsPage *page);

TsDesignDocument *ts_page_design(TsPage *page);

/* ts_board_prepare_edit for the board in use. */
bool ts_page_prepare_edit(TsPage *page);

#endif
