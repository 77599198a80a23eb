/* What the Tests and the Testers panels share: a bar of tools over a list of runs, which are played
 * in the background with all unsaved edits. */
#ifndef TS_EDITOR_UI_TESTS_RUN_PANEL_H
#define TS_EDITOR_UI_TESTS_RUN_PANEL_H

#include "editor/ui/common/actions.h"
#include "editor/ui/common/widgets.h"
#include "editor/verify/runs.h"

G_DECLARE_FINAL_TYPE(TsRunPanel, ts_run_panel, TS, RUN_PANEL, GtkBox)

typedef struct TsRunRow {
    TsRunPanel *panel;
    char *path;
    TsReplay *result;  /* the last that was played, or NULL */
    TsReplay *pending; /* that the background is at work on; it may be the result, for the solver */
    bool is_outdated;  /* by edits since it was played */
    GtkListBoxRow *widget;

    TsReplay *faithful; /* a tester's last result that went as the tester's own game, or NULL */
    bool is_in_heat;
    TsFileMark mark; /* of a tester's file when it was loaded */
} TsRunRow;

typedef struct TsRunPanelKind {
    const char *name;  /* of the action that shows it */
    const char *title; /* this and the text for an empty list are marked with N_ */
    const char *placeholder;
    TsReplayPurpose purpose;

    /* Appends lines to an empty box. Gives the row's accessible name, to g_free. */
    char *(*fill_row)(TsRunRow *row, GtkBox *box);
    void (*activate_row)(TsRunRow *row);
    char *(*sum_up)(TsRunPanel *panel); /* to g_free */

    /* Both may be NULL. The second follows the end of the work, however it ends. */
    void (*take_result)(TsRunRow *row);
    void (*rest)(TsRunPanel *panel);
} TsRunPanelKind;

typedef struct TsRunWork TsRunWork;

struct _TsRunPanel {
    GtkBox parent;
    const TsRunPanelKind *kind;
    TsWorkbench *workbench;
    TsActions *actions; /* the window's */
    GPtrArray *rows;
    char *project;   /* the path of the one that the rows are for */
    TsRunWork *work; /* NULL while it rests */
    guint timer;

    GtkBox *tools;
    GtkWidget *summary, *progress, *cancel;
    GtkListBox *list;
};

/* The panel owns the actions. `tools` names those that get a button, the one that cancels last. */
TsRunPanel *ts_run_panel_new(TsWorkbench *workbench, const TsRunPanelKind *kind,
                             const TsUiAction *actions, size_t count, const char *tools);

/* The row of that path, made if need be, in its place by name. */
TsRunRow *ts_run_panel_add(TsRunPanel *self, const char *path);
void ts_run_panel_remove(TsRunPanel *self, guint index);
void ts_run_panel_clear(gpointer panel, int value);

/* Plays some of its rows, given in their order, and goes on with any that it was at. */
void ts_run_panel_play(TsRunPanel *self, TsRunRow *const *rows, guint count);

void ts_run_panel_show(TsRunPanel *self);
void ts_run_panel_sum_up(TsRunPanel *self);
void ts_run_row_refresh(TsRunRow *row);

/* For tables of actions. */
bool ts_run_panel_has_project(gpointer panel, int value);
bool ts_run_panel_has_rows(gpointer panel, int value);
bool ts_run_panel_is_working(gpointer panel, int value);
void ts_run_panel_cancel(gpointer panel, int value);

/* Appends a row's first line, with what stands in front, its name and how it went. */
GtkBox *ts_run_row_heading(GtkBox *box, GtkWidget *front, const char *name, const char *facts);

/* Appends a flat button, with an icon if one is named, that calls `handler(row, button)`. */
GtkWidget *ts_run_row_button(TsRunRow *row, GtkBox *line, const char *icon, const char *label,
                             GCallback handler);

/* Appends a line under the heading, and gives it. */
GtkBox *ts_run_row_remark(GtkBox *box, const char *text, const char *style);

/* A problem without what the row says already. To g_free. */
char *ts_run_row_problem(const TsRunRow *row, const TsProblem *problem);

/* Plays it in the game's window: from its start with -1, or else paused at that tick. */
void ts_run_row_watch(TsRunRow *row, int32_t tick);

/* Such as "Won in 0:12.3". To g_free. */
char *ts_ending_text(TsOutcome outcome, int32_t ticks);

#endif
