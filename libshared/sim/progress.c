#include "sim/progress.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "sim/commands.h"

enum { FORMAT_VERSION = 1, LAST_TICK = 1 << 30 };

void ts_progress_add(TsProgress *progress, TsRecord record)
{
    record.map = ts_arena_strdup(&progress->arena, record.map);
    record.name = ts_arena_strdup(&progress->arena, record.name);
    record.value = ts_arena_strdup(&progress->arena, record.value);
    ts_array_push(&progress->records, record);
}

const char *ts_progress_get(const TsProgress *progress, const char *map, int32_t object,
                            int32_t player, const char *name)
{
    for (size_t i = 0; i < progress->records.count; i++) {
        const TsRecord *record = &progress->records.items[i];
        if (record->object == object && record->player == player && ts_equal(record->name, name) &&
            ts_equal(record->map, map)) {
            return record->value;
        }
    }
    return NULL;
}

TsProgress *ts_progress_copy(const TsProgress *progress)
{
    if (!progress) {
        return NULL;
    }
    TsProgress *copy = TS_NEW(TsProgress);
    copy->map = ts_arena_strdup(&copy->arena, progress->map);
    copy->arrival = ts_arena_strdup(&copy->arena, progress->arrival);
    copy->tick = progress->tick;
    copy->random = progress->random;
    for (size_t i = 0; i < progress->records.count; i++) {
        ts_progress_add(copy, progress->records.items[i]);
    }
    return copy;
}

void ts_progress_free(TsProgress *progress)
{
    if (progress) {
        ts_array_free(&progress->records);
        ts_arena_free(&progress->arena);
        free(progress);
    }
}

static void set_whole(TsXml *xml, TsXmlNode *element, const char *name, int64_t value)
{
    if (value) {
        ts_xml_set(xml, element, name, ts_integer_text(value).text);
    }
}

void ts_progress_write(const TsProgress *progress, TsXml *xml, TsXmlNode *element)
{
    set_whole(xml, element, "version", FORMAT_VERSION);
    ts_xml_set(xml, element, "map", progress->map);
    ts_xml_set(xml, element, "arrival", progress->arrival);
    set_whole(xml, element, "tick", progress->tick);
    set_whole(xml, element, "random", (uint32_t)progress->random.state);
    for (size_t i = 0; i < progress->records.count; i++) {
        const TsRecord *record = &progress->records.items[i];
        TsXmlNode *item = ts_xml_add(xml, element, NULL, "value");
        ts_xml_set(xml, item, "map", record->map);
        set_whole(xml, item, "object", record->object);
        set_whole(xml, item, "player", record->player);
        ts_xml_set(xml, item, "name", record->name);
        ts_xml_set(xml, item, "value", record->value);
    }
}

typedef struct Reader {
    const char *file;
    TsReport *report;
    bool good;
} Reader;

/* 0 when it is absent. */
static int64_t whole(Reader *reader, const TsXmlNode *element, const char *name, int64_t most)
{
    const char *text = ts_xml_get(element, name);
    int64_t value = 0;
    if (text && (!ts_parse_integer(text, &value) || value < 0 || value > most)) {
        reader->good = ts_fail(reader->report, reader->file, element->line,
                               _("%s is \"%s\", not a whole number from 0 to %s"), name, text,
                               ts_integer_text(most).text);
        return 0;
    }
    return value;
}

static const char *required(Reader *reader, const TsXmlNode *element, const char *name)
{
    const char *text = ts_xml_get(element, name);
    if (!text) {
        reader->good = ts_fail(reader->report, reader->file, element->line,
                               _("<%s> needs a \"%s\""), element->name, name);
    }
    return text;
}

TsProgress *ts_progress_read(const TsXmlNode *element, const char *file, TsReport *report)
{
    Reader reader = {file, report, true};
    if (required(&reader, element, "version") &&
        whole(&reader, element, "version", INT32_MAX) > FORMAT_VERSION) {
        ts_report_add(report, TS_ERROR, file, element->line,
                      _("this game was saved by a newer version"));
        return NULL;
    }
    TsProgress *progress = TS_NEW(TsProgress);
    progress->map = ts_arena_strdup(&progress->arena, required(&reader, element, "map"));
    progress->arrival = ts_arena_strdup(&progress->arena, ts_xml_get(element, "arrival"));
    progress->tick = (int32_t)whole(&reader, element, "tick", LAST_TICK);
    progress->random.state = (uint64_t)whole(&reader, element, "random", UINT32_MAX);
    for (const TsXmlNode *item = element->first; item && reader.good; item = item->next) {
        if (ts_equal(item->name, "value")) {
            TsRecord record = {ts_xml_get(item, "map")};
            record.object = (int32_t)whole(&reader, item, "object", INT32_MAX);
            record.player = (int32_t)whole(&reader, item, "player", TS_MOST_PLAYERS);
            record.name = required(&reader, item, "name");
            record.value = required(&reader, item, "value");
            ts_progress_add(progress, record);
        }
    }
    if (!reader.good) {
        ts_progress_free(progress);
        return NULL;
    }
    return progress;
}
