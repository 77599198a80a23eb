/* The subcommands of tilestage-cli, one a file. Each adds its problems to the report, which main
 * prints. */
#ifndef TS_EDITOR_CLI_COMMANDS_H
#define TS_EDITOR_CLI_COMMANDS_H

#include "base/files.h"
#include "base/options.h"

typedef struct TsSubcommand {
    const char *name;
    TsUsage usage;
    TsExitStatus (*run)(const TsArguments *arguments, TsFiles *files, TsReport *report);
} TsSubcommand;

extern const TsSubcommand TS_NEW_COMMAND, TS_EXPORT_COMMAND;
extern const TsSubcommand TS_CHECK_COMMAND, TS_TEST_COMMAND, TS_TRANSLATE_COMMAND;
extern const TsSubcommand TS_CONVERT_COMMAND, TS_RENDER_COMMAND;
extern const TsSubcommand TS_AUTOMAP_COMMAND, TS_MERGE_COMMAND, TS_SOLVE_COMMAND;

/* The values of --budget and --threads, either of which may be NULL. */
typedef struct TsSolveOptions TsSolveOptions;
TsExitStatus ts_read_solver_options(const TsUsage *usage, const char *budget, const char *threads,
                                    TsSolveOptions *options);

#endif
