/* Hands an override on to the prefab that it overrides. That changes two files, and undoing the
 * step in the first takes back both. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/adoption.h"
#include "editor/document/form_prefab.h"

typedef struct Link {
    TsEditCommand command;
    GWeakRef other;
    guint step;
    bool in_effect;
} Link;

/* Where the other document has moved on, the value stays there, and only the override comes back.
 */
static void swap_link(TsEditCommand *command, TsDocument *document G_GNUC_UNUSED)
{
    Link *link = (Link *)command;
    g_autoptr(TsDocument) other = g_weak_ref_get(&link->other);
    if (other && ts_document_step_ahead(other, link->in_effect) == link->step) {
        (link->in_effect ? ts_document_undo : ts_document_redo)(other);
    }
    link->in_effect = !link->in_effect;
}

static void clear_link(TsEditCommand *command)
{
    g_weak_ref_clear(&((Link *)command)->other);
}

static void link_last_step(TsDocument *document, TsDocument *other)
{
    Link *link = g_new0(Link, 1);
    link->command = (TsEditCommand){swap_link, clear_link};
    link->step = ts_document_revision(other);
    g_weak_ref_init(&link->other, other);
    ts_document_apply(document, &link->command);
}

void ts_form_apply_to(const TsForm *form, const TsFormRow *row, const char *prefab)
{
    const char *path = ts_table_get(&ts_workbench_project(form->workbench)->prefabs, prefab);
    g_autofree char *name = ts_form_row_name(row);
    g_autofree char *label = g_strdup_printf(_("Apply %s to %s"), name, prefab);
    TsDocument *target = path ? ts_workbench_open(form->workbench, path) : NULL;
    if (!target) {
        return;
    }
    if (ts_path_is_standard(target->path)) {
        g_autofree char *made = ts_adopt(form->workbench, TS_DESIGN_DOCUMENT(target));
        ts_messages_add(ts_workbench_messages(form->workbench), TS_MESSAGE_NOTE, made);
    }
    guint before = ts_document_revision(target);
    ts_document_begin(target, label);
    ts_prefab_take_row(form->workbench, TS_DESIGN_DOCUMENT(target), row, row->text);
    ts_document_commit(target);
    ts_document_begin(form->document, label);
    if (ts_document_revision(target) != before) {
        link_last_step(form->document, target);
    }
    row->set(form, row, NULL);
    ts_document_commit(form->document);
}
