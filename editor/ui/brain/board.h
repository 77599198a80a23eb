/* What the graph and the tree have in common: a diagram whose cards can be selected by mouse and
 * keys, carry faults, breakpoints and the lights of a running game, and are known to assistive
 * technology. A subclass lays the diagram out, and says what a drag does. */
#ifndef TS_EDITOR_UI_BRAIN_BOARD_H
#define TS_EDITOR_UI_BRAIN_BOARD_H

#include "editor/document/brain_edits.h"
#include "editor/document/debugger.h"
#include "editor/ui/brain/typesetter.h"
#include "editor/ui/common/page.h"

enum { TS_NO_CARD = -1 };

/* What is shown on a card besides its lettering. A card also stands for what is hidden in it. */
typedef struct TsMarks {
    bool selected, holds_selection;
    bool breakpoint, holds_breakpoint;
    TsLight light; /* its reason is a copy */
    const char *fault;
    bool is_error;
} TsMarks;

typedef enum TsGesture {
    TS_GESTURE_NONE,
    TS_GESTURE_CARDS, /* the selected ones are held */
    TS_GESTURE_BAND,
    TS_GESTURE_OWN, /* the subclass took the press */
    TS_GESTURE_MENU,
    TS_GESTURE_OPEN,
} TsGesture;

/* Subclasses and actions may read all of it. */
typedef struct TsBoard {
    TsViewport parent;
    TsPage *page;
    TsWorkbench *workbench;
    TsDesignDocument *document;
    TsTypesetter *typesetter;
    TsDiagram *diagram;
    int subject;    /* the id of the machine or of the tree's root, or TS_NO_CARD */
    TsMarks *marks; /* for each card */
    TsMarks outer;  /* of a graph: a fault of what lies around the states */
    GStringChunk *mark_texts;
    GHashTable *stand_ins; /* a widget for each card, by id */
    guint pending;

    TsGesture gesture;
    TsPointer pressed, pointer;
    int held, hovered; /* ids, or TS_NO_CARD */
    bool dragged, has_pointer;
} TsBoard;

typedef struct TsBoardClass {
    TsViewportClass parent;
    /* The subject that the selection calls for. */
    const TsXmlNode *(*find_subject)(TsBoard *self);
    TsDiagram *(*lay_out)(TsDesignDocument *document, const TsXmlNode *subject, TsRuler ruler);
    bool unfolds; /* the diagram depends on the selection */

    /* Takes a press on a handle, or is false. */
    bool (*grab)(TsBoard *self);
    /* These two are for TS_GESTURE_CARDS and TS_GESTURE_OWN. */
    void (*drag)(TsBoard *self);
    void (*drop)(TsBoard *self);
    void (*draw_over)(TsBoard *self, cairo_t *cairo);
    /* The card that an arrow key leads to, or NULL. */
    const TsCard *(*step)(TsBoard *self, const TsCard *from, TsVec way);

    /* Of a card, or of the background for NULL: a list for ts_actions_pop_up, and a translated
     * hint for the status bar. */
    const char *(*menu)(TsBoard *self, const TsCard *card);
    const char *(*hint)(TsBoard *self, const TsCard *card);
    const char *background_action; /* for a double click there */
} TsBoardClass;

GType ts_board_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsBoard, g_object_unref)
/* Below this, the text on a card is too small to read. */
#define TS_READABLE_SCALE 0.6

#define TS_TYPE_BOARD (ts_board_get_type())
#define TS_BOARD(object) G_TYPE_CHECK_INSTANCE_CAST(object, TS_TYPE_BOARD, TsBoard)
#define TS_BOARD_GET_CLASS(object) G_TYPE_INSTANCE_GET_CLASS(object, TS_TYPE_BOARD, TsBoardClass)

/* For the page's document. Follow it with ts_board_rebuild. */
gpointer ts_board_new(GType type, TsPage *page, const char *name);
void ts_board_rebuild(TsBoard *self);

void ts_board_reveal_selection(TsBoard *self);

/* Pans, and zooms out if it must, to show all states that are or hold the selection. */
void ts_board_show_selected_states(TsBoard *self, bool and_active);

/* Puts it under a toolbar. The page's actions are for the one that was last used. */
GtkWidget *ts_board_frame(TsBoard *self, GtkWidget *toolbar);
void ts_board_take_turn(TsBoard *self);

/* That one, or NULL while it is not to be seen. */
TsBoard *ts_board_in_use(TsPage *page);

/* NULL for an id that no element has. */
const TsXmlNode *ts_board_element(const TsBoard *self, int id);

/* The card of the element, or else of the nearest around it, or NULL. */
TsCard *ts_board_card_for(const TsBoard *self, int id);

/* Where a part of the diagram is in the widget. */
GdkRectangle ts_board_rectangle(TsBoard *self, TsBox box);

/* A spot for something new: under the pointer, or else in the middle of the view. */
TsVec ts_board_spot(TsBoard *self);

/* ts_prepare_edit. It may rebuild the diagram. */
bool ts_board_prepare_edit(TsBoard *self);

/* Runs one of the page's actions, if it is enabled. */
void ts_board_run(TsBoard *self, const char *action);

/* The rest serves the files of the board. */

/* board_marks.c. The first does the second a little later. */
void ts_board_mark_soon(TsBoard *self, guint milliseconds);
void ts_board_mark(TsBoard *self);

/* "running", "failed: distance 212, needs under 160", a fault and so on. To g_free. */
char *ts_board_describe(const TsBoard *self, const TsCard *card);

/* board_stand_ins.c */
void ts_board_update_stand_ins(TsBoard *self);
void ts_board_place_stand_ins(TsViewport *viewport);
void ts_board_drop_stand_ins(TsBoard *self);
void ts_board_install_focus(GtkWidgetClass *klass);

/* board_input.c */
void ts_board_install_input(TsBoardClass *klass);
void ts_board_tell_status(TsBoard *self);
TsBox ts_board_band(const TsBoard *self);
bool ts_board_band_takes(const TsBoard *self, const TsCard *card);

/* board_drawing.c */
void ts_board_draw(TsViewport *viewport, cairo_t *cairo, const TsView *view);

#endif
