#include "editor/document/brain_text.h"

#include <glib.h>

#include "base/i18n.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "sim/vocabulary.h"

TsBrainPart ts_brain_part(const TsXmlNode *element)
{
    static const char *const NAMES[] = {"machine", "state", "any", "transition"};
    TsBrainPart part = TS_PART_MACHINE;
    while (part < TS_PART_OTHER && !ts_equal(element->name, NAMES[part])) {
        part++;
    }
    /* Within a transition, a node may have such a name too. */
    return element->parent && ts_equal(element->parent->name, "machine") ==
                                  (part == TS_PART_STATE || part == TS_PART_ANY)
               ? part
               : TS_PART_OTHER;
}

char *ts_brain_title(const TsXmlNode *element)
{
    TsBrainPart part = ts_brain_part(element);
    if (part == TS_PART_ANY) {
        return g_strdup(_("Any state"));
    }
    const char *name = ts_xml_get(element, part == TS_PART_TRANSITION ? "to" : "name");
    name = name && *name ? name : ts_brain_leads_back(element) ? _("Previous state") : "?";
    if (part != TS_PART_TRANSITION) {
        return g_strdup(name);
    }
    g_autofree char *from = ts_brain_title(element->parent);
    return g_strdup_printf("%s → %s", from, name);
}

char *ts_brain_sentence(const TsXmlNode *element)
{
    TsBuffer text = {0};
    ts_brain_describe(&TS_VOCABULARY, element, &text);
    return ts_buffer_take(&text);
}
