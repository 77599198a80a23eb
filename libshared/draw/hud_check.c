#include "base/text.h"
#include "draw/hud.h"
#include "sim/readout.h"

/* The text with each {best} as a plain number, since the world knows no such value. To free(). */
static char *without_best(const char *text)
{
    TsBuffer rest = {0};
    for (const char *at = text; *at; at++) {
        ts_buffer_putc(&rest, *at);
        if (ts_starts_with(at, "{" TS_BEST_SCORE "}") ||
            ts_starts_with(at, "{" TS_BEST_SCORE ":")) {
            ts_buffer_putc(&rest, '0');
            at += strlen(TS_BEST_SCORE);
        }
    }
    return ts_buffer_take(&rest);
}

bool ts_hud_check(const TsContent *content, TsReport *report)
{
    const TsProject *project = content->project;
    bool has_best = project->scores.value != NULL;
    bool good = true;
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        TsFieldReader reader = {report, mention->file, mention->line, .schema = mention->schema};
        if (mention->field->translated) {
            char *text = has_best ? without_best(mention->text) : ts_strdup(mention->text);
            ts_readout_check_text(content, text, &reader);
            free(text);
        } else if (mention->field->referent == TS_REFERS_TO_READOUT &&
                   !(has_best && ts_equal(mention->text, TS_BEST_SCORE))) {
            good &= ts_readout_check(content, mention->text, &reader, mention->field);
        }
    }
    return good;
}
