#include "sim/run.h"

#include <errno.h>

#include "base/conflict.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"

/* Over six months of play, which leaves room to add to a tick. */
enum { LAST_TICK = 1 << 30, MOST_FAULTS = 20 };

typedef struct Reader {
    TsRun *run;
    TsReport *report;
    int line;
} Reader;

#define fail(reader, ...)                                                                          \
    ts_fail((reader)->report, (reader)->run->path, (reader)->line, __VA_ARGS__)

static bool parse_unsigned(const char *text, int base, uint64_t *value)
{
    size_t length = strspn(text, base == 16 ? "0123456789abcdefABCDEF" : "0123456789");
    errno = 0;
    *value = strtoull(text, NULL, base);
    return length > 0 && !text[length] && errno == 0;
}

bool ts_parse_seed(const char *text, uint64_t *seed)
{
    return parse_unsigned(text, 10, seed);
}

bool ts_parse_place(const char *text, TsVec *place)
{
    const char *end = ts_scan_number(ts_skip_space(text), &place->x);
    const char *comma = end ? ts_skip_space(end) : "";
    return *comma == ',' && ts_parse_number(comma + 1, &place->y);
}

/* Cuts the next word out of a line. Gives "" at its end, or at a comment. */
static char *take_word(char **line)
{
    char *word = *line + (ts_skip_space(*line) - *line);
    if (*word == '#') {
        *word = '\0';
    }
    *line = word + strcspn(word, " \t#");
    if (**line) {
        bool comment = **line == '#';
        **line = '\0';
        *line += !comment;
    }
    return word;
}

static bool read_version(Reader *reader, char *rest)
{
    int64_t version = 0;
    if (!ts_parse_integer(take_word(&rest), &version) || version < 1) {
        return fail(reader, _("expected a version number after \"tilestage-run\""));
    }
    return version <= TS_RUN_VERSION ||
           fail(reader, _("this run is from a newer version of Tilestage"));
}

/* A bare number could be either unit, and the two are sixty times apart. */
static bool read_time(Reader *reader, char *rest, int32_t *ticks)
{
    static const struct {
        const char *word;
        int ticks;
    } units[] = {{"s", TS_TICKS_PER_SECOND},
                 {"second", TS_TICKS_PER_SECOND},
                 {"seconds", TS_TICKS_PER_SECOND},
                 {"tick", 1},
                 {"ticks", 1}};
    double amount = 0;
    const char *unit = ts_scan_number(ts_skip_space(rest), &amount);
    for (size_t i = 0; unit && i < TS_COUNT(units); i++) {
        double exact = amount * units[i].ticks;
        if (ts_is_word(unit, units[i].word) && exact >= 0 && exact <= LAST_TICK) {
            *ticks = ts_floor(exact + 0.5);
            return true;
        }
    }
    return fail(reader, _("expected a time with its unit, such as \"within 12.5 s\" or \"within "
                          "750 ticks\""));
}

static void cut_comment(char *text)
{
    char quote = '\0';
    char *end = text;
    for (; *end && (quote || *end != '#'); end++) {
        if (*end == quote) {
            quote = '\0';
        } else if (!quote && (*end == '\'' || *end == '"')) {
            quote = *end;
        }
    }
    while (end > text && ts_is_space(end[-1])) {
        end--;
    }
    *end = '\0';
}

static bool read_expectation(Reader *reader, char *rest, TsExpectation *expectation)
{
    cut_comment(rest);
    const char *word = take_word(&rest);
    if (ts_is_word(word, "within")) {
        expectation->kind = TS_EXPECT_WITHIN;
        return read_time(reader, rest, &expectation->ticks);
    }
    if (ts_is_word(word, "that")) {
        expectation->kind = TS_EXPECT_THAT;
        expectation->condition = ts_skip_space(rest);
        return *expectation->condition ||
               fail(reader, _("expected a condition, such as \"that coins >= 3\""));
    }
    while (expectation->outcome <= TS_LOST &&
           !ts_is_word(word, ts_outcome_name(expectation->outcome))) {
        expectation->outcome++;
    }
    if (ts_is_word(word, "no-damage")) {
        *expectation = (TsExpectation){TS_EXPECT_NO_DAMAGE, reader->line};
    } else if (expectation->outcome > TS_LOST) {
        return fail(reader,
                    _("a run can expect won, lost, playing, no-damage, within TIME or that "
                      "CONDITION, not \"%s\""),
                    word);
    }
    /* Skipped in silence, "won within 5 s" would pass at any time. */
    return !*rest || fail(reader, _("each expectation needs an \"expect\" line of its own"));
}

static bool read_expect(Reader *reader, char *rest)
{
    TsRun *run = reader->run;
    TsExpectation expectation = {TS_EXPECT_OUTCOME, reader->line};
    if (!read_expectation(reader, rest, &expectation)) {
        return false;
    }
    /* A game has one outcome, so the last that is named counts. */
    for (size_t i = 0; expectation.kind == TS_EXPECT_OUTCOME && i < run->expectations.count; i++) {
        if (run->expectations.items[i].kind == TS_EXPECT_OUTCOME) {
            ts_array_remove(&run->expectations, i);
            break;
        }
    }
    ts_array_push(&run->expectations, expectation);
    return true;
}

static bool read_ticks(Reader *reader, char *rest)
{
    int64_t ticks = 0;
    bool good = ts_parse_integer(take_word(&rest), &ticks) && ticks >= 1 && ticks <= LAST_TICK;
    reader->run->ticks = good ? (int32_t)ticks : 0;
    return good || fail(reader, _("expected a whole number from 1 after \"ticks\""));
}

static bool read_saved_game(Reader *reader, char *rest)
{
    TsRun *run = reader->run;
    TsBuffer text = {0};
    TsReport faults = {0};
    ts_buffer_puts(&text, ts_skip_space(rest));
    TsXml *xml = ts_xml_parse(&text, run->path, &faults);
    ts_progress_free(run->saved_game);
    run->saved_game = xml ? ts_progress_read(xml->root, run->path, &faults) : NULL;
    run->launch.start.progress = run->saved_game;
    run->saved_game_line = reader->line;
    bool good =
        run->saved_game || fail(reader, _("the saved game is damaged: %s"),
                                faults.problems.count ? faults.problems.items[0].cause : "");
    ts_xml_free(xml);
    ts_report_free(&faults);
    ts_buffer_free(&text);
    return good;
}

void ts_run_write_saved_game(const TsProgress *progress, TsBuffer *out)
{
    TsXml *xml = ts_xml_new("", "progress");
    TsBuffer text = {0};
    ts_progress_write(progress, xml, xml->root);
    ts_xml_write(xml, &text);
    ts_buffer_puts(out, "saved-game ");
    for (const char *at = strstr(ts_buffer_text(&text), "<progress"); at && *at;) {
        size_t length = strcspn(at, "\r\n");
        ts_buffer_append(out, at, length);
        at = ts_skip_space(at + length);
    }
    ts_buffer_putc(out, '\n');
    ts_buffer_free(&text);
    ts_xml_free(xml);
}

static bool read_engine(Reader *reader, char *rest)
{
    return ts_parse_integer(take_word(&rest), &reader->run->engine) ||
           fail(reader, _("expected a version number after \"engine\""));
}

static bool read_digest(Reader *reader, char *rest)
{
    return parse_unsigned(take_word(&rest), 16, &reader->run->digest) ||
           fail(reader, _("expected up to 16 hexadecimal digits after \"content\""));
}

static bool read_seed(Reader *reader, char *rest)
{
    return ts_parse_seed(take_word(&rest), &reader->run->launch.seed) ||
           fail(reader, _("expected a whole number, not negative, after \"seed\""));
}

static bool read_place(Reader *reader, char *rest)
{
    rest[strcspn(rest, "#")] = '\0';
    reader->run->launch.start.placed = true;
    return ts_parse_place(rest, &reader->run->launch.start.at) ||
           fail(reader, _("expected X,Y after \"at\""));
}

/* A name is the rest of its line, as it may hold spaces or a `#`. */
static bool read_name(Reader *reader, char *rest, const char **name)
{
    size_t length = strlen(rest);
    while (length && ts_is_space(rest[length - 1])) {
        rest[--length] = '\0';
    }
    *name = ts_skip_space(rest);
    return length > 0 || fail(reader, _("expected a name on this line"));
}

static bool read_map(Reader *reader, char *rest)
{
    reader->run->map_line = reader->line;
    return read_name(reader, rest, &reader->run->launch.map);
}

static bool read_player(Reader *reader, char *rest)
{
    reader->run->player_line = reader->line;
    return read_name(reader, rest, &reader->run->launch.start.player);
}

static bool read_exits(Reader *reader, char *rest)
{
    const char *word = take_word(&rest);
    reader->run->launch.onward = ts_is_word(word, "lead-on");
    return reader->run->launch.onward || ts_is_word(word, "win") ||
           fail(reader, _("exits can lead-on or win, not \"%s\""), word);
}

static bool read_enemies(Reader *reader, char *rest)
{
    const char *word = take_word(&rest);
    reader->run->launch.without_enemies = ts_is_word(word, "off");
    return reader->run->launch.without_enemies || ts_is_word(word, "on") ||
           fail(reader, _("enemies can be on or off, not \"%s\""), word);
}

static bool read_header(Reader *reader, const char *word, char *rest)
{
    static const struct {
        const char *word;
        bool (*read)(Reader *reader, char *rest);
    } headers[] = {
        {"tilestage-run", read_version},
        {"expect", read_expect},
        {"engine", read_engine},
        {"content", read_digest},
        {"seed", read_seed},
        {"at", read_place},
        {"player", read_player},
        {"map", read_map},
        {"exits", read_exits},
        {"ticks", read_ticks},
        {"saved-game", read_saved_game},
        {"enemies", read_enemies},
    };
    for (size_t i = 0; i < TS_COUNT(headers); i++) {
        if (ts_is_word(word, headers[i].word)) {
            reader->run->has_known_line = true;
            return headers[i].read(reader, rest);
        }
    }
    TsRunRemark remark = {reader->line, {word, take_word(&rest)}};
    ts_array_push(&reader->run->remarks, remark);
    return true;
}

static bool read_aim(Reader *reader, const char *text, TsRunLine *line)
{
    double degrees = 0;
    line->kind = ts_is_word(text, "off") ? TS_RUN_AIM_OFF : TS_RUN_AIM;
    if (line->kind == TS_RUN_AIM && (!ts_parse_number(text, &degrees) || fabs(degrees) > 360)) {
        return fail(reader, _("an aim is degrees from -360 to 360, or \"off\", not \"%s\""), text);
    }
    line->value = ts_floor(degrees + 0.5);
    return true;
}

static bool read_value(Reader *reader, const char *text, TsRunLine *line)
{
    if (ts_is_word(line->action, "@aim")) {
        return read_aim(reader, text, line);
    }
    if (ts_is_word(line->action, "@answer")) {
        int64_t answer = 0;
        bool good = ts_parse_integer(text, &answer) && answer >= INT32_MIN && answer <= INT32_MAX;
        line->kind = TS_RUN_ANSWER;
        line->value = good ? (int)answer : 0;
        return good || fail(reader, _("an answer is a whole number, not \"%s\""), text);
    }
    if (ts_is_word(line->action, "@hash") || ts_is_word(line->action, "@content")) {
        line->kind = ts_is_word(line->action, "@hash") ? TS_RUN_HASH : TS_RUN_CONTENT;
        return parse_unsigned(text, 16, &line->hash) ||
               fail(reader, _("a hash is up to 16 hexadecimal digits, not \"%s\""), text);
    }
    double pressed = 0;
    if (!ts_parse_number(text, &pressed) || pressed < 0 || pressed > 1) {
        return fail(reader, _("an action's value is from 0 to 1, not \"%s\""), text);
    }
    line->value = ts_floor(pressed * TS_FULLY_PRESSED + 0.5);
    return true;
}

static bool read_change(Reader *reader, const char *tick_text, char *rest)
{
    TsRunLine line = {.line = reader->line, .action = take_word(&rest)};
    const char *value = take_word(&rest);
    const char *player = take_word(&rest);
    int64_t tick = 0;
    if (!ts_parse_integer(tick_text, &tick) || tick < 0 || tick > LAST_TICK) {
        return fail(reader, _("a tick is a whole number from 0 to %d, not \"%s\""), LAST_TICK,
                    tick_text);
    }
    if (!*value || *take_word(&rest)) {
        return fail(reader, _("expected a tick, an action and a value, such as \"30 jump 1\""));
    }
    int64_t number = 1;
    if (*player && (!strchr("pP", *player) || !ts_parse_integer(player + 1, &number) ||
                    number < 1 || number > TS_MOST_PLAYERS)) {
        return fail(reader, _("a player is p1 to p%d, not \"%s\""), TS_MOST_PLAYERS, player);
    }
    line.tick = (int32_t)tick;
    line.player = (int)number - 1;
    if (!read_value(reader, value, &line)) {
        return false;
    }
    if (!ts_array_try_reserve(&reader->run->lines, reader->run->lines.count + 1)) {
        return fail(reader, _("there is not enough memory for the run"));
    }
    ts_array_push(&reader->run->lines, line);
    return true;
}

static bool read_line(Reader *reader, char *line)
{
    const char *first = take_word(&line);
    if (!*first) {
        return true;
    }
    bool is_change = strchr("0123456789+-.", *first) != NULL;
    reader->run->has_known_line |= is_change;
    return is_change ? read_change(reader, first, line) : read_header(reader, first, line);
}

static bool read_lines(Reader *reader, char *text)
{
    int faults = 0;
    while (*text && faults < MOST_FAULTS) {
        char *line = text;
        char *end = text + strcspn(text, "\r\n");
        text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        reader->line++;
        faults += !read_line(reader, line);
    }
    return faults == 0;
}

static int by_tick(const void *a, const void *b)
{
    return ((const TsRunLine *)a)->tick - ((const TsRunLine *)b)->tick;
}

TsRun *ts_run_read(const TsFiles *files, const char *path, TsReport *report)
{
    TsRun *run = TS_NEW(TsRun);
    run->path = ts_strdup(path);
    Reader reader = {.run = run, .report = report};
    bool read = ts_files_read(files, path, &run->text, report);
    ts_text_to_utf8(&run->text);
    if (read && strlen(ts_buffer_text(&run->text)) != run->text.size) {
        read = fail(&reader, _("a run is text, and this file is not"));
    }
    /* The marks would pass for unknown headers, and both sides' input be played at once. */
    read = read && !ts_report_conflict(report, path, ts_buffer_text(&run->text));
    if (!read || (run->text.data && !read_lines(&reader, run->text.data))) {
        ts_run_free(run);
        return NULL;
    }
    ts_sort(run->lines.items, run->lines.count, sizeof(TsRunLine), by_tick);
    return run;
}

void ts_run_free(TsRun *run)
{
    if (run) {
        ts_array_free(&run->lines);
        ts_array_free(&run->remarks);
        ts_array_free(&run->expectations);
        ts_progress_free(run->saved_game);
        ts_buffer_free(&run->text);
        free(run->path);
        free(run);
    }
}

int32_t ts_run_end(const TsRun *run)
{
    return run->lines.count ? run->lines.items[run->lines.count - 1].tick : 0;
}

int32_t ts_run_limit(const TsRun *run)
{
    int32_t start = run->saved_game ? run->saved_game->tick : 0;
    int32_t end = ts_run_end(run) < start && start <= LAST_TICK ? start : ts_run_end(run);
    return run->ticks ? run->ticks : end + TS_STEPS_AFTER_A_RUN;
}

TsOutcome ts_run_expected_outcome(const TsRun *run)
{
    for (size_t i = 0; i < run->expectations.count; i++) {
        if (run->expectations.items[i].kind == TS_EXPECT_OUTCOME) {
            return run->expectations.items[i].outcome;
        }
    }
    return TS_PLAYING;
}
