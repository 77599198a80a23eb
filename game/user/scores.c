#include "game/user/scores.h"

#include "base/i18n.h"
#include "base/number.h"

#define FILE_NAME "scores.xml"

enum { VERSION_WRITTEN = 1 };

int ts_scores_add(TsScores *scores, const TsScoreSettings *settings, TsScore score)
{
    double sign = settings->lowest ? -1 : 1;
    size_t place = 0;
    while (place < scores->count && sign * scores->items[place].value >= sign * score.value) {
        place++;
    }
    if (place >= (size_t)settings->count) {
        return -1;
    }
    ts_array_insert(scores, place, score);
    scores->count -= scores->count > (size_t)settings->count;
    return (int)place;
}

typedef struct Loading {
    TsScores *scores;
    const TsScoreSettings *settings;
} Loading;

static bool read_file(TsBuffer *content, const char *path, void *context, TsReport *report)
{
    const Loading *loading = context;
    TsXml *xml = ts_store_parse(content, path, "scores", VERSION_WRITTEN, report);
    bool good = xml != NULL;
    for (const TsXmlNode *element = xml ? xml->root->first : NULL; element;
         element = element->next) {
        const char *name = ts_xml_get(element, "name");
        const char *value = ts_xml_get(element, "value");
        TsScore score = {""};
        snprintf(score.name, sizeof score.name, "%s", name ? name : "");
        if (!ts_equal(element->name, "score")) {
            continue;
        }
        if (value && ts_parse_number(value, &score.value)) {
            ts_scores_add(loading->scores, loading->settings, score);
        } else {
            good = ts_fail(report, path, element->line, _("<score> needs a number as its value"));
        }
    }
    ts_xml_free(xml);
    return good;
}

void ts_scores_load(TsScores *scores, const TsScoreSettings *settings, TsStore *store,
                    TsReport *report)
{
    scores->count = 0;
    ts_store_read(store, FILE_NAME, read_file, &(Loading){scores, settings}, report);
}

void ts_scores_save(const TsScores *scores, TsStore *store, TsReport *report)
{
    TsXml *xml = ts_xml_new(FILE_NAME, "scores");
    ts_xml_set(xml, xml->root, "version", ts_integer_text(VERSION_WRITTEN).text);
    for (size_t i = 0; i < scores->count; i++) {
        TsXmlNode *element = ts_xml_add(xml, xml->root, NULL, "score");
        ts_xml_set(xml, element, "name", scores->items[i].name);
        ts_xml_set(xml, element, "value", ts_number_text(scores->items[i].value).text);
    }
    ts_store_write(store, FILE_NAME, xml, report);
    ts_xml_free(xml);
}
