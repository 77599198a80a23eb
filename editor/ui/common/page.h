/* What a tab shows: the base of the editor for each kind of document. */
#ifndef TS_EDITOR_UI_COMMON_PAGE_H
#define TS_EDITOR_UI_COMMON_PAGE_H

#include "editor/ui/common/actions.h"
#include "editor/ui/common/viewport.h"
#include "editor/ui/common/widgets.h"

#define TS_TYPE_PAGE (ts_page_get_type())
G_DECLARE_DERIVABLE_TYPE(TsPage, ts_page, TS, PAGE, AdwBin)

struct _TsPageClass {
    AdwBinClass parent;
    /* May be NULL. Its document was read again, and `former` is the page, of the same type, that it
     * replaces. */
    void (*take_over)(TsPage *self, TsPage *former);
};

/* For subclasses. The page keeps the workbench and the document alive. */
gpointer ts_page_new(GType type, TsWorkbench *workbench, TsDocument *document);

TsWorkbench *ts_page_workbench(TsPage *self);
TsDocument *ts_page_document(TsPage *self);

/* What the window offers while the page is in front. Add to it while the page is being made. */
TsActions *ts_page_actions(TsPage *self);

/* Takes over the window's actions, so that the workbench's pages can name them too. */
void ts_page_share_actions(TsWorkbench *workbench, TsActions *actions);
TsActions *ts_shared_actions(TsWorkbench *workbench);

/* What the window shows under the project's files while the page is in front, or NULL. */
GtkWidget *ts_page_outline(TsPage *self);
void ts_page_set_outline(TsPage *self, GtkWidget *outline);

/* The drawing that the zoom commands are for, or NULL. */
TsViewport *ts_page_viewport(TsPage *self);

/* For a page that has framed several. */
void ts_page_set_viewport(TsPage *self, TsViewport *viewport);

/* Makes that the viewport's view, now or as soon as it has a size. */
void ts_page_look_at(TsPage *self, TsVec centre, double scale);

/* Makes it so, and returns it under a toolbar to which zoom buttons have been appended. */
GtkWidget *ts_page_frame_viewport(TsPage *self, TsViewport *viewport, GtkWidget *toolbar);

/* Sets the property "status", for the status bar, of the page that a widget is in. */
void ts_page_tell(GtkWidget *widget, const char *status);

/* Abandons any drag, and takes the focus from any entry so that its text counts. */
void ts_page_settle(TsPage *self);

#endif
