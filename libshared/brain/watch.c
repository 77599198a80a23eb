#include "brain/watch.h"

#include "brain/agent.h"

TsNodeResult *ts_watch_result(TsWatch *watch, const TsBrain *brain, const TsNode *node)
{
    if (watch->brain != brain || watch->results.count != brain->nodes.count) {
        watch->brain = brain;
        watch->history.count = watch->results.count = 0;
        while (watch->results.count < brain->nodes.count) {
            ts_array_push(&watch->results, (TsNodeResult){0});
        }
    }
    return &watch->results.items[node->id - 1];
}

void ts_watch_add_firing(TsWatch *watch, TsFiring firing)
{
    if (watch->history.count == TS_WATCH_HISTORY) {
        ts_array_remove(&watch->history, 0);
    }
    ts_array_push(&watch->history, firing);
}

void ts_watch_free(TsWatch *watch)
{
    ts_array_free(&watch->results);
    ts_array_free(&watch->history);
    *watch = (TsWatch){0};
}

void ts_explain(const TsAgent *agent, const TsNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ts_vformat(format, arguments);
    va_end(arguments);
    TsNodeResult *result = ts_watch_result(agent->watch, agent->brain, node);
    const char *end = text;
    for (const char *next = text; *next; end = next) {
        ts_utf8_next(&next);
        if ((size_t)(next - text) >= sizeof result->reason) {
            break;
        }
    }
    memcpy(result->reason, text, (size_t)(end - text));
    result->reason[end - text] = '\0';
    free(text);
}

void ts_explain_by(const TsAgent *agent, const TsNode *node, const TsNode *decider)
{
    ts_explain(agent, node, "%s", ts_watch_result(agent->watch, agent->brain, decider)->reason);
}
