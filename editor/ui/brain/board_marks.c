/* Gathers what the selection, the compiler and the debugger have to say of each card. */
#include "base/i18n.h"
#include "editor/document/brain_faults.h"
#include "editor/document/brain_text.h"
#include "editor/ui/brain/board.h"

static TsMarks *marks_for(const TsBoard *self, GHashTable *by_id, int id, bool *is_own)
{
    const TsXmlNode *element = ts_board_element(self, id);
    for (const TsXmlNode *at = element; at; at = at->parent) {
        TsMarks *marks =
            g_hash_table_lookup(by_id, GINT_TO_POINTER(ts_design_document_id(self->document, at)));
        if (marks) {
            *is_own = at == element;
            return marks;
        }
    }
    return NULL;
}

static void mark_faults(TsBoard *self, GHashTable *by_id)
{
    const GArray *faults = ts_brain_faults(self->workbench, self->document);
    for (guint i = 0; i < faults->len; i++) {
        const TsFault *fault = &g_array_index(faults, TsFault, i);
        TsMarks *marks = marks_for(self, by_id, fault->id, &(bool){false});
        if (marks && !marks->fault) {
            marks->fault = g_string_chunk_insert(self->mark_texts, fault->cause);
            marks->is_error = fault->is_error;
        }
    }
}

static void mark_outer_fault(TsBoard *self)
{
    bool is_tree = TS_BOARD_GET_CLASS(self)->unfolds;
    const TsFault *fault = is_tree ? NULL : ts_brain_outer_fault(self->workbench, self->document);
    self->outer = (TsMarks){0};
    if (fault) {
        g_autofree char *title = ts_brain_title(ts_board_element(self, fault->id));
        g_autofree char *text = g_strconcat(title, " · ", fault->cause, NULL);
        self->outer.fault = g_string_chunk_insert(self->mark_texts, text);
        self->outer.is_error = fault->is_error;
    }
}

static void mark_element(TsBoard *self, GHashTable *by_id, int id)
{
    TsDebugger *debugger = ts_workbench_debugger(self->workbench);
    bool is_own = false;
    TsMarks *marks = marks_for(self, by_id, id, &is_own);
    if (!marks) {
        return;
    }
    TsLight light = ts_debugger_light(debugger, self->document, id);
    *(is_own ? &marks->selected : &marks->holds_selection) |=
        ts_design_document_is_selected(self->document, id);
    *(is_own ? &marks->breakpoint : &marks->holds_breakpoint) |=
        ts_debugger_has_breakpoint(debugger, self->document, id);
    if (is_own) {
        marks->light = light;
        marks->light.reason =
            g_string_chunk_insert(self->mark_texts, light.reason ? light.reason : "");
    }
    marks->light.halted |= light.halted;
}

void ts_board_mark(TsBoard *self)
{
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    g_string_chunk_clear(self->mark_texts);
    for (size_t i = 0; i < self->diagram->cards.count; i++) {
        self->marks[i] = (TsMarks){0};
        g_hash_table_insert(by_id, GINT_TO_POINTER(self->diagram->cards.items[i].id),
                            &self->marks[i]);
    }
    const GArray *ids = ts_design_document_ids(self->document);
    for (guint i = 0; i < ids->len; i++) {
        mark_element(self, by_id, g_array_index(ids, int, i));
    }
    mark_faults(self, by_id);
    mark_outer_fault(self);
    ts_board_update_stand_ins(self);
    if (self->has_pointer) {
        ts_board_tell_status(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean mark_now(gpointer board)
{
    TS_BOARD(board)->pending = 0;
    if (gtk_widget_get_mapped(board)) {
        ts_board_mark(board);
    }
    return G_SOURCE_REMOVE;
}

void ts_board_mark_soon(TsBoard *self, guint milliseconds)
{
    if (!milliseconds) {
        g_clear_handle_id(&self->pending, g_source_remove);
    }
    if (!self->pending && self->page) {
        self->pending =
            g_timeout_add_full(G_PRIORITY_HIGH_IDLE, milliseconds, mark_now, self, NULL);
    }
}

static const char *status_of(const TsCard *card, const TsLight *light)
{
    bool is_arrow = card->part == TS_PART_TRANSITION;
    switch (light->kind) {
    case TS_LIGHT_ACTIVE:
        return card->part == TS_PART_STATE ? _("active") : _("running");
    case TS_LIGHT_SUCCESS:
        return is_arrow ? _("fired") : _("succeeded");
    case TS_LIGHT_FAILURE:
        return is_arrow ? _("did not fire") : _("failed");
    default:
        return NULL;
    }
}

static void add_phrase(GString *text, bool applies, const char *phrase)
{
    if (applies) {
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", phrase);
    }
}

char *ts_board_describe(const TsBoard *self, const TsCard *card)
{
    const TsMarks *marks = &self->marks[card - self->diagram->cards.items];
    const char *status = status_of(card, &marks->light);
    GString *text = g_string_new(status);
    if (status && marks->light.reason && *marks->light.reason) {
        g_string_append_printf(text, ": %s", marks->light.reason);
    }
    g_autofree char *priority = g_strdup_printf(_("priority %d"), card->priority);
    add_phrase(text, marks->light.recency == 1, _("fired last"));
    add_phrase(text, marks->light.halted, _("halted here"));
    add_phrase(text, marks->breakpoint, _("breakpoint"));
    add_phrase(text, card->initial, _("initial"));
    add_phrase(text, card->priority, priority);
    add_phrase(text, card->disabled, _("disabled"));
    add_phrase(text, card->collapsed, _("collapsed"));
    add_phrase(text, marks->fault, marks->fault);
    return g_string_free(text, FALSE);
}
