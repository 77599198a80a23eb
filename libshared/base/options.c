#include "base/options.h"

#include <assert.h>
#include <stdio.h>

#include "base/i18n.h"
#include "base/text.h"

TsExitStatus ts_options_refuse(const TsUsage *usage, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = ts_vformat(format, arguments);
    va_end(arguments);
    fprintf(stderr, _("%s: %s\nTry '%s --help'.\n"), usage->program, cause, usage->program);
    free(cause);
    return TS_EXIT_WRONG_CALL;
}

static void print_option(const TsOption *option)
{
    char *call = ts_format("%s%s%s", option->name, option->value_name ? " " : "",
                           option->value_name ? option->value_name : "");
    printf("  %-21s%s  %s\n", call, strlen(call) > 21 ? "\n                       " : "",
           _(option->help));
    free(call);
}

static void print_help(const TsUsage *usage)
{
    printf(_("Usage: %s %s [OPTION...]\n"), usage->program, usage->operands);
    printf("%s\n\n", _(usage->summary));
    for (size_t i = 0; i < usage->option_count; i++) {
        print_option(&usage->options[i]);
    }
    print_option(&(TsOption){"--help", NULL, N_("show this help")});
    print_option(&(TsOption){"--version", NULL, N_("show the version")});
}

static bool answers_question(const TsUsage *usage, const char *word)
{
    if (ts_equal(word, "--help") || ts_equal(word, "-h")) {
        print_help(usage);
        return true;
    }
    if (ts_equal(word, "--version")) {
        printf("%.*s %s\n", (int)strcspn(usage->program, " "), usage->program, PACKAGE_VERSION);
        return true;
    }
    return false;
}

/* `next` is the following word, or NULL. Sets `*took_next` when that was the value. */
static TsExitStatus read_option(const TsUsage *usage, const char *word, const char *next,
                                TsArguments *arguments, bool *took_next)
{
    size_t length = strcspn(word, "=");
    const char *attached = word[length] ? word + length + 1 : NULL;
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)length, word);
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < usage->option_count; i++) {
        const TsOption *option = &usage->options[i];
        if (strlen(option->name) != length || !ts_starts_with(word, option->name)) {
            ts_nearest_offer(&nearest, option->name);
            continue;
        }
        if (!option->value_name) {
            arguments->values[i] = "";
            return attached ? ts_options_refuse(usage, _("%s takes no value"), option->name)
                            : TS_EXIT_DONE;
        }
        *took_next = !attached;
        arguments->values[i] = attached ? attached : next;
        return arguments->values[i] ? TS_EXIT_DONE
                                    : ts_options_refuse(usage, _("%s must be followed by %s"),
                                                        option->name, option->value_name);
    }
    return ts_options_refuse(usage, _("unknown option \"%s\"%s"), word,
                             ts_nearest_hint(&nearest).text);
}

bool ts_options_parse(const TsUsage *usage, int argc, char **argv, TsArguments *arguments)
{
    assert(usage->most_operands <= TS_MOST_OPERANDS && usage->option_count <= TS_MOST_OPTIONS);
    *arguments = (TsArguments){.status = TS_EXIT_DONE};
    int count = 0;
    bool options_ended = false;
    for (int i = 1; i < argc && arguments->status == TS_EXIT_DONE; i++) {
        const char *word = argv[i];
        if (options_ended || word[0] != '-' || !word[1]) {
            if (count < usage->most_operands) {
                arguments->operands[count++] = word;
            } else {
                arguments->status = ts_options_refuse(usage, _("unexpected \"%s\""), word);
            }
        } else if (ts_equal(word, "--")) {
            options_ended = true;
        } else if (answers_question(usage, word)) {
            return false;
        } else {
            bool took_next = false;
            arguments->status =
                read_option(usage, word, i + 1 < argc ? argv[i + 1] : NULL, arguments, &took_next);
            i += took_next;
        }
    }
    if (arguments->status == TS_EXIT_DONE && count < usage->least_operands) {
        arguments->status = ts_options_refuse(usage, _("expected %s"), usage->operands);
    }
    return arguments->status == TS_EXIT_DONE;
}
