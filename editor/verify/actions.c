#include "editor/verify/actions.h"

#include "base/i18n.h"
#include "base/text.h"
#include "design/controls.h"

void ts_check_named_actions(const TsProject *project, const TsMention *text, TsReport *report)
{
    for (const char *at = text->text; (at = strchr(at, '{')); at += at[1] == '{' ? 2 : 1) {
        if (at[1] != '@' || !strchr(at, '}')) {
            continue;
        }
        char *name = ts_strndup(at + 2, strcspn(at + 2, ":}"));
        if (ts_project_action(project, name) < 0) {
            TsNearest nearest = {.wanted = name};
            for (size_t i = 0; i < project->actions.count; i++) {
                ts_nearest_offer(&nearest, project->actions.items[i].name);
            }
            ts_warn(report, text->file, text->line, _("{@%s} names no action%s"), name,
                    ts_nearest_hint(&nearest).text);
        }
        free(name);
    }
}

/* The action whose controls these are, or NULL when they were overridden. */
static const TsAction *action_of(const TsProject *project, const TsMention *mention)
{
    for (size_t i = 0; i < project->actions.count; i++) {
        const TsAction *action = &project->actions.items[i];
        if (action->controls == mention->text || action->second == mention->text) {
            return action;
        }
    }
    return NULL;
}

static bool is_same_chord(const TsBinding *a, const TsBinding *b)
{
    bool same = true;
    for (size_t i = 0; i < TS_MOST_IN_CHORD; i++) {
        same &= a->controls[i] ? ts_binding_uses(b, a->controls[i]) : !b->controls[i];
    }
    return same;
}

/* Many platform games jump on the key that climbs. */
static bool may_share(const TsAction *a, const TsAction *b)
{
    return ts_is_word(a->name, "jump") && ts_is_word(b->name, "up");
}

static void compare(const TsProject *project, const TsMention *earlier, const TsMention *later,
                    TsReport *report)
{
    const TsAction *first = action_of(project, earlier);
    const TsAction *second = action_of(project, later);
    if (!first || !second || may_share(first, second) || may_share(second, first)) {
        return;
    }
    TsBindings taken = {0};
    TsBindings wanted = {0};
    free(ts_bindings_parse(earlier->text, &taken));
    free(ts_bindings_parse(later->text, &wanted));
    for (size_t i = 0; i < wanted.count; i++) {
        for (size_t j = 0; j < taken.count; j++) {
            if (is_same_chord(&wanted.items[i], &taken.items[j])) {
                TsBuffer name = {0};
                ts_bindings_write(&(TsBindings){{wanted.items[i]}, 1}, &name);
                ts_warn(report, later->file, later->line,
                        _("\"%s\" presses both the action \"%s\" and the action \"%s\""),
                        ts_buffer_text(&name), second->name, first->name);
                ts_buffer_free(&name);
            }
        }
    }
}

void ts_check_bindings(const TsProject *project, TsReport *report)
{
    const TsMention *mentions = project->mentions.items;
    for (size_t i = 0; i < project->mentions.count; i++) {
        for (size_t j = 0; mentions[i].field->referent == TS_REFERS_TO_CONTROLS && j < i; j++) {
            if (mentions[j].field == mentions[i].field) {
                compare(project, &mentions[j], &mentions[i], report);
            }
        }
    }
}
