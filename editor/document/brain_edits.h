/* The edits of a brain, or of the nodes in a project's dialogue. Each is one undo step, leaves its
 * result selected, and does nothing where brain_rules.h forbids it. Those that make an element give
 * its id, or 0. A list of ids is a GArray of int. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_EDITS_H
#define TS_EDITOR_DOCUMENT_BRAIN_EDITS_H

#include "editor/document/brain_diagram.h"
#include "editor/document/rewrite.h"

enum { TS_LAST = 0, TS_USUAL = -1 };

/* A place among the children of an element. */
typedef struct TsSpot {
    int parent;
    int before; /* a child's id, TS_LAST, or TS_USUAL for after those of the same sort */
} TsSpot;

/* Where an element goes that is added "at" another: into it, or else after it or after the nearest
 * element around it, up to its state. False when it may stand in none of these. */
bool ts_brain_spot_near(TsDesignDocument *document, int id, const TsXmlNode *element, TsSpot *spot);

/* The selected ids in the order of the file, without those that lie within another. */
GArray *ts_brain_outermost(TsDesignDocument *document);

/* brain_edits.c */

int ts_brain_add(TsDesignDocument *document, TsSpot spot, const char *name);
bool ts_brain_may_move(TsDesignDocument *document, const GArray *ids, int parent);
void ts_brain_move(TsDesignDocument *document, const GArray *ids, TsSpot spot);

/* The spot to which a key moves an element: up and down among its siblings, left out of its parent,
 * right into the sibling above. False when there is none. */
bool ts_brain_spot_toward(TsDesignDocument *document, int id, TsVec way, TsSpot *spot);

/* Puts siblings into a new node. */
bool ts_brain_may_wrap(TsDesignDocument *document, const GArray *ids, const char *name);
int ts_brain_wrap(TsDesignDocument *document, const GArray *ids, const char *name);

/* The arrows that lead to a state go with it. */
void ts_brain_delete(TsDesignDocument *document, const GArray *ids);

/* Sets or removes `disabled` or `collapsed`. */
void ts_brain_mark(TsDesignDocument *document, const GArray *ids, const char *remark, bool on,
                   const char *label);

/* Why a new <variable> or <parameter> cannot have that name, translated, or NULL. */
const char *ts_value_name_objection(TsDesignDocument *document, const char *kind, const char *name);

/* Also changes each `$name` in the file. */
void ts_brain_rename_parameter(TsDesignDocument *document, int id, const char *name);

/* Sets the <with> of that name in a <use> or <machine>, or with NULL removes it. */
void ts_brain_pass(TsDesignDocument *document, int id, const char *name, const char *value);

/* brain_edits_states.c */

/* Why a new state cannot have that name, translated, or NULL. */
const char *ts_state_name_objection(TsDesignDocument *document, const char *name);

/* Into the machine of `owner`, a state or the root, which gets one if need be. Without a name it
 * adds the machine's <any>. */
int ts_brain_add_state(TsDesignDocument *document, int owner, const char *name, TsVec at);

/* `to` is a state's name, or NULL for back. */
int ts_brain_connect(TsDesignDocument *document, int from, const char *to);
void ts_brain_aim(TsDesignDocument *document, int transition, const char *to);

void ts_brain_set_initial(TsDesignDocument *document, int state);

/* Gives each state the place of its card. */
void ts_brain_place_states(TsDesignDocument *document, const TsDiagram *graph, const char *label);

/* The rest serves the files that edit brains. */

/* `stem`, with a number if another state, or another child of that kind, has it. To g_free. */
char *ts_brain_unused_name(const TsXmlNode *root, const char *kind, const char *stem);

/* The child of that kind and name, or NULL. */
TsXmlNode *ts_brain_child_named(const TsXmlNode *parent, const char *kind, const char *name);

/* The child of the spot's parent in front of which the element goes. */
TsXmlNode *ts_rewrite_place(TsRewrite *edit, TsSpot spot, const TsXmlNode *element);

/* The machine of a state or of the root, which is added if there is none. */
TsXmlNode *ts_rewrite_machine(TsRewrite *edit, int owner);

void ts_rewrite_set_place(TsRewrite *edit, TsXmlNode *state, TsVec at);

/* Finishes, and selects the element. */
int ts_rewrite_finish_at(TsRewrite *edit, TsXmlNode *element, const char *label);

#endif
