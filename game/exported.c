/* The main of an exported game, which plays the pack that lies beside it. */
#include <SDL.h>

#include "base/i18n.h"
#include "base/pack.h"
#include "base/path.h"
#include "game/host.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* It has no console of its own, and answers in the one that it was started from. */
static void open_streams(void)
{
    bool has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    bool has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    bool attached = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    FILE *const streams[] = {stdout, stderr};
    for (size_t i = 0; i < TS_COUNT(streams); i++) {
        if (i ? has_errors : has_output) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        } else if (attached) {
            freopen("CONOUT$", "w", streams[i]);
        }
    }
}

#else

static void open_streams(void)
{
}

#endif

static TsExitStatus refuse(const TsSettings *settings, const char *pack, TsReport *report)
{
    const char *advice = _("The game's data is missing or damaged. Download the game again, and "
                           "unpack all of its files into one folder.");
    char *text = ts_format("%s\n\n%s: %s", advice, ts_path_name(pack),
                           report->problems.count ? report->problems.items[0].cause : "");
    ts_report_flush(report, stderr);
    fprintf(stderr, "%s\n", advice);
    if (!ts_settings_are_scripted(settings)) {
        ts_host_alert(_("The game cannot start"), text);
    }
    free(text);
    return TS_EXIT_PROBLEMS;
}

int main(int argc, char **argv)
{
    open_streams();
    TsSettings settings;
    TsExitStatus status;
    if (!ts_settings_parse(&settings, argc, argv, &status)) {
        return ts_host_end(status);
    }
    char *program = ts_disk_own_program();
    char *pack = ts_path_resolve(program ? program : "/", TS_PACK_FILE);
    /* No standard file is found beyond those in the pack. */
    TsFiles *files = ts_files_new(pack);
    TsReport report = {0};
    TsBuffer start = {0};
    char *project = NULL;
    if (ts_files_mount_pack(files, pack, &report) &&
        ts_files_read(files, TS_PACK_START, &start, &report)) {
        project = ts_path_join(pack, ts_buffer_text(&start));
        settings.launch.path = settings.launch.path ? settings.launch.path : project;
        settings.keeps_runs |= ts_files_kind(files, TS_PACK_RECORD_RUNS) != TS_FILE_NONE;
        status = ts_host_play(&settings, files);
    } else {
        status = refuse(&settings, pack, &report);
        ts_files_free(files);
    }
    ts_buffer_free(&start);
    free(project);
    free(pack);
    free(program);
    return ts_host_end(status);
}
