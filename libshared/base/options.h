/* Command lines. One table of options serves both parsing and --help. Options may stand anywhere
 * among the operands, as `--name VALUE` or `--name=VALUE`; `--` ends them. */
#ifndef TS_BASE_OPTIONS_H
#define TS_BASE_OPTIONS_H

#include "base/memory.h"

typedef enum TsExitStatus {
    TS_EXIT_DONE = 0,
    TS_EXIT_PROBLEMS = 1,
    TS_EXIT_WRONG_CALL = 2,
} TsExitStatus;

typedef struct TsOption {
    const char *name;       /* with its dashes */
    const char *value_name; /* NULL for a switch; choices are divided by bars */
    const char *help;       /* marked with N_() */
} TsOption;

typedef struct TsUsage {
    const char *program;  /* with its subcommand, if any */
    const char *operands; /* as --help shows them */
    const char *summary;  /* marked with N_() */
    int least_operands, most_operands;
    const TsOption *options;
    size_t option_count;
} TsUsage;

enum { TS_MOST_OPERANDS = 4, TS_MOST_OPTIONS = 24 };

/* These point into argv. What was not given is NULL; a switch that was given is "". */
typedef struct TsArguments {
    const char *operands[TS_MOST_OPERANDS];
    const char *values[TS_MOST_OPTIONS]; /* in the order of the table */
    TsExitStatus status;                 /* to exit with when parsing returns false */
} TsArguments;

/* Reads argv[1] onward. Returns false once it has answered --help or --version, or has printed why
 * the call is wrong. */
bool ts_options_parse(const TsUsage *usage, int argc, char **argv, TsArguments *arguments);

/* Prints why a call is wrong and how to get help. Returns TS_EXIT_WRONG_CALL. */
TsExitStatus ts_options_refuse(const TsUsage *usage, const char *format, ...) TS_PRINTF(2, 3);

#endif
