#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_edits.h"

const char *ts_state_name_objection(TsDesignDocument *document, const char *name)
{
    if (!*name) {
        return _("A state needs a name.");
    }
    return ts_brain_find_state(ts_design_document_element(document, 0), name)
               ? _("There is already a state of that name.")
               : NULL;
}

TsXmlNode *ts_rewrite_machine(TsRewrite *edit, int owner)
{
    TsXmlNode *holder = ts_rewrite_element(edit, owner);
    TsXmlNode *machine = ts_xml_child(holder, "machine");
    return machine ? machine : ts_xml_add(edit->xml, holder, NULL, "machine");
}

void ts_rewrite_set_place(TsRewrite *edit, TsXmlNode *state, TsVec at)
{
    TsVec old = {0};
    if (!ts_brain_place(state, &old) || ts_vec_distance(old, at) > 0) {
        g_autofree char *text =
            g_strdup_printf("%d,%d", ts_floor(at.x + 0.5), ts_floor(at.y + 0.5));
        ts_xml_set(edit->xml, state, "at", text);
    }
}

int ts_brain_add_state(TsDesignDocument *document, int owner, const char *name, TsVec at)
{
    const TsXmlNode model = {name ? "state" : "any"};
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *machine = ts_rewrite_machine(edit, owner);
    if (!ts_brain_may_hold(machine, &model) || (name && ts_state_name_objection(document, name))) {
        ts_rewrite_abandon(edit);
        return 0;
    }
    TsXmlNode *state = ts_xml_add(edit->xml, machine, name ? NULL : machine->first, model.name);
    ts_xml_set(edit->xml, state, "name", name);
    ts_rewrite_set_place(edit, state, at);
    return ts_rewrite_finish_at(edit, state, _("Add State"));
}

static void aim(TsRewrite *edit, TsXmlNode *transition, const char *to)
{
    ts_xml_set(edit->xml, transition, "to", to);
    ts_xml_set(edit->xml, transition, "back", to ? NULL : "true");
}

int ts_brain_connect(TsDesignDocument *document, int from, const char *to)
{
    const TsXmlNode model = {"transition"};
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *transition =
        ts_xml_add(edit->xml, ts_rewrite_element(edit, from),
                   ts_rewrite_place(edit, (TsSpot){from, TS_USUAL}, &model), model.name);
    aim(edit, transition, to);
    return ts_rewrite_finish_at(edit, transition, _("Connect"));
}

void ts_brain_aim(TsDesignDocument *document, int transition, const char *to)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *element = ts_rewrite_element(edit, transition);
    aim(edit, element, to);
    ts_rewrite_finish_at(edit, element, _("Aim Arrow"));
}

void ts_brain_set_initial(TsDesignDocument *document, int state)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *element = ts_rewrite_element(edit, state);
    ts_xml_set(edit->xml, element->parent, "initial", ts_xml_get(element, "name"));
    ts_rewrite_finish(edit, _("Start Here"));
}

void ts_brain_place_states(TsDesignDocument *document, const TsDiagram *graph, const char *label)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    for (size_t i = 0; i < graph->cards.count; i++) {
        const TsCard *card = &graph->cards.items[i];
        if (card->shape == TS_CARD_STATE) {
            ts_rewrite_set_place(edit, ts_rewrite_element(edit, card->id), card->place.min);
        }
    }
    ts_rewrite_finish(edit, label);
}
