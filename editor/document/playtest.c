#include "editor/document/playtest.h"

#include <gio/gunixoutputstream.h>
#include <glib-unix.h>
#include <sys/prctl.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/courier.h"
#include "editor/document/game_window.h"
#include "editor/document/review.h"

enum { READ_SIZE = 1 << 18, PATIENCE_SECONDS = 3, SECONDS_TO_START = 10, LOOK_MS = 25 };

#define TOPIC_SILENCE "silence"

/* One process. Each operation that is under way holds a reference. */
typedef struct Game {
    TsPlaytest *owner; /* NULL once nobody listens */
    GSubprocess *process;
    GCancellable *sending;
    GDataInputStream *errors;
    TsBuffer writing, waiting; /* to be sent */
    TsLinkReader reader;
    int open_ends; /* of its output, its errors and the process itself */
} Game;

struct TsPlaytest {
    TsWorkbench *workbench;
    char *program;
    TsPlayState state;
    Game *current;
    GPtrArray *games; /* the current one, and those that were asked to quit */

    TsCourier *courier;
    guint looker, watchdog;
    int silent_seconds;
};

static void clear_game(gpointer data)
{
    Game *game = data;
    g_object_unref(game->process);
    g_object_unref(game->sending);
    g_object_unref(game->errors);
    ts_buffer_free(&game->writing);
    ts_buffer_free(&game->waiting);
    ts_link_reader_free(&game->reader);
}

static void release(gpointer game)
{
    g_rc_box_release_full(game, clear_game);
}

static void dismiss(gpointer data)
{
    Game *game = data;
    game->owner = NULL;
    g_subprocess_force_exit(game->process);
    release(game);
}

static bool is_current(const Game *game)
{
    return game->owner && game->owner->current == game;
}

static void set_state(TsPlaytest *self, TsPlayState state)
{
    self->state = state;
    ts_workbench_announce(self->workbench, TS_CHANGE_PLAYTEST);
}

static void G_GNUC_PRINTF(3, 4) say(TsPlaytest *self, TsMessageLevel level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ts_messages_add(ts_workbench_messages(self->workbench), level, text);
}

static void report_exit(TsPlaytest *self, GSubprocess *process)
{
    if (g_subprocess_get_if_signaled(process)) {
        say(self, TS_MESSAGE_ERROR, _("The game ended abruptly: %s"),
            g_strsignal(g_subprocess_get_term_sig(process)));
    } else if (self->state == TS_PLAY_STARTING) {
        say(self, TS_MESSAGE_ERROR, _("The game could not start."));
    } else if (g_subprocess_get_exit_status(process) != 0) {
        say(self, TS_MESSAGE_ERROR, _("The game ended with status %d."),
            g_subprocess_get_exit_status(process));
    } else {
        say(self, TS_MESSAGE_NOTE, _("The game has ended."));
    }
}

static void let_go(TsPlaytest *self)
{
    if (self->current) {
        ts_game_window_remember(ts_workbench_debugger(self->workbench));
    }
    self->current = NULL;
    g_clear_object(&self->courier);
    g_clear_handle_id(&self->looker, g_source_remove);
    g_clear_handle_id(&self->watchdog, g_source_remove);
    ts_messages_withdraw(ts_workbench_messages(self->workbench), TOPIC_SILENCE);
    ts_debugger_detach(ts_workbench_debugger(self->workbench), self);
}

/* The end is reported only after all that the game had to say. */
static void close_end(Game *game)
{
    TsPlaytest *self = game->owner;
    if (--game->open_ends == 0 && self) {
        if (is_current(game)) {
            ts_courier_show_faults(self->courier);
            let_go(self);
            report_exit(self, game->process);
            set_state(self, TS_PLAY_IDLE);
        }
        g_ptr_array_remove(self->games, game);
    }
    release(game);
}

static gboolean look(gpointer playtest)
{
    TsPlaytest *self = playtest;
    self->looker = 0;
    ts_debugger_ask(ts_workbench_debugger(self->workbench));
    return G_SOURCE_REMOVE;
}

/* Counts its own calls rather than the time, so that a stall of the editor is not held against the
 * game. */
static gboolean count_silence(gpointer playtest)
{
    TsPlaytest *self = playtest;
    if (++self->silent_seconds ==
        (self->state == TS_PLAY_STARTING ? SECONDS_TO_START : PATIENCE_SECONDS + 1)) {
        TsReport report = {0};
        ts_report_add(&report, TS_ERROR, NULL, 0,
                      _("The game does not answer. F8 ends it, and F5 starts it anew."));
        ts_messages_replace(ts_workbench_messages(self->workbench), TOPIC_SILENCE, &report, NULL);
    }
    return G_SOURCE_CONTINUE;
}

static void hear(TsPlaytest *self, const TsLinkMessage *message)
{
    if (self->silent_seconds > PATIENCE_SECONDS) {
        ts_messages_withdraw(ts_workbench_messages(self->workbench), TOPIC_SILENCE);
    }
    self->silent_seconds = 0;
    if (message->kind == TS_LINK_PROBLEM) {
        TsReport report = {0};
        ts_report_add(&report, message->severity == TS_ERROR ? TS_ERROR : TS_WARNING, message->path,
                      (int)message->line, "%s", message->text);
        ts_messages_take_from_steps(ts_workbench_messages(self->workbench), &report);
    } else if (message->kind == TS_LINK_STARTED && self->state == TS_PLAY_STARTING) {
        ts_courier_hear(self->courier, message);
        look(self);
        set_state(self, TS_PLAY_RUNNING);
    } else if (message->kind == TS_LINK_FAULT || message->kind == TS_LINK_RELOADED) {
        /* The game tells of a problem again only when it next happens, which may be much later. */
        if (message->kind == TS_LINK_RELOADED && !message->severity) {
            ts_messages_outdate_steps(ts_workbench_messages(self->workbench));
        }
        ts_courier_hear(self->courier, message);
    } else if (message->kind == TS_LINK_SIGHT && !self->looker) {
        self->looker = g_timeout_add(LOOK_MS, look, self);
        ts_debugger_see(ts_workbench_debugger(self->workbench), message->bytes, message->size);
    } else if (message->kind == TS_LINK_TAKE) {
        ts_review_hear(ts_workbench_review(self->workbench), message);
    } else if (message->kind == TS_LINK_OUTCOME) {
        say(self, TS_MESSAGE_NOTE,
            ts_equal(message->text, "won") ? _("Won after %.1f s.") : _("Lost after %.1f s."),
            (double)message->tick / 60);
    }
}

/* Reading gives way to drawing and input, so a game that floods its pipes cannot stall the window.
 */
static void on_output(GObject *stream, GAsyncResult *result, gpointer data)
{
    Game *game = data;
    g_autoptr(GBytes) bytes =
        g_input_stream_read_bytes_finish(G_INPUT_STREAM(stream), result, NULL);
    if (!bytes || g_bytes_get_size(bytes) == 0) {
        close_end(game);
        return;
    }
    if (is_current(game) && !game->reader.fault) {
        ts_link_feed(&game->reader, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        for (TsLinkMessage message; is_current(game) && ts_link_next(&game->reader, &message);) {
            hear(game->owner, &message);
        }
        if (is_current(game) && game->reader.fault) {
            say(game->owner, TS_MESSAGE_ERROR, "%s", game->reader.fault);
        }
    }
    g_input_stream_read_bytes_async(G_INPUT_STREAM(stream), READ_SIZE, G_PRIORITY_DEFAULT_IDLE,
                                    NULL, on_output, game);
}

static void on_error_line(GObject *stream G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    Game *game = data;
    g_autofree char *line = g_data_input_stream_read_line_finish(game->errors, result, NULL, NULL);
    if (!line) {
        close_end(game);
        return;
    }
    if (is_current(game) && *line) {
        say(game->owner, TS_MESSAGE_NOTE, "%s", line);
    }
    g_data_input_stream_read_line_async(game->errors, G_PRIORITY_DEFAULT_IDLE, NULL, on_error_line,
                                        game);
}

static void on_process_end(GObject *process, GAsyncResult *result, gpointer game)
{
    g_subprocess_wait_finish(G_SUBPROCESS(process), result, NULL);
    close_end(game);
}

static void write_next(Game *game);

/* A failure means that the game has gone, which its exit will tell. */
static void on_sent(GObject *stream, GAsyncResult *result, gpointer data)
{
    Game *game = data;
    g_output_stream_write_all_finish(G_OUTPUT_STREAM(stream), result, NULL, NULL);
    ts_buffer_free(&game->writing);
    write_next(game);
    release(game);
}

/* Closing its input is what asks a game to quit. */
static void write_next(Game *game)
{
    GOutputStream *input = g_subprocess_get_stdin_pipe(game->process);
    if (game->writing.size) {
        return;
    }
    if (!is_current(game)) {
        g_output_stream_close(input, NULL, NULL);
    } else if (game->waiting.size) {
        game->writing = game->waiting;
        game->waiting = (TsBuffer){0};
        g_output_stream_write_all_async(input, game->writing.data, game->writing.size,
                                        G_PRIORITY_DEFAULT, game->sending, on_sent,
                                        g_rc_box_acquire(game));
    }
}

static void send(gpointer playtest, const TsLinkMessage *message)
{
    Game *game = ((TsPlaytest *)playtest)->current;
    ts_link_write(&game->waiting, message);
    write_next(game);
}

/* A game that hangs would not notice that the editor has crashed. */
static void die_with_editor(gpointer data G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static GSubprocess *spawn(TsPlaytest *self, TsPlayPlan plan, GError **error)
{
    const char *project = ts_workbench_project(self->workbench)->path;
    const char *flags = g_getenv("TILESTAGE_GAME_FLAGS");
    g_auto(GStrv) extra = NULL;
    if (flags && *flags && !g_shell_parse_argv(flags, NULL, &extra, error)) {
        return NULL;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, self->program, "--link", project ? project : plan.map, NULL);
    if (project && plan.map) {
        g_strv_builder_add_many(builder, "--map", plan.map, NULL);
    }
    if (plan.placed) {
        g_autofree char *at = g_strdup_printf("--at=%s,%s", ts_number_text(round(plan.at.x)).text,
                                              ts_number_text(round(plan.at.y)).text);
        g_strv_builder_add(builder, at);
    }
    for (char **flag = extra; flag && *flag; flag++) {
        g_strv_builder_add(builder, *flag);
    }
    g_auto(GStrv) command = g_strv_builder_end(builder);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_editor, NULL, NULL);
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)command, error);
}

static void end(gpointer playtest)
{
    ts_playtest_stop(playtest);
}

static void listen_to(Game *game)
{
    GOutputStream *input = g_subprocess_get_stdin_pipe(game->process);
    /* Otherwise one large write would wait for a game that does not read. */
    g_unix_set_fd_nonblocking(g_unix_output_stream_get_fd(G_UNIX_OUTPUT_STREAM(input)), TRUE, NULL);
    g_input_stream_read_bytes_async(g_subprocess_get_stdout_pipe(game->process), READ_SIZE,
                                    G_PRIORITY_DEFAULT_IDLE, NULL, on_output,
                                    g_rc_box_acquire(game));
    g_data_input_stream_read_line_async(game->errors, G_PRIORITY_DEFAULT_IDLE, NULL, on_error_line,
                                        g_rc_box_acquire(game));
    g_subprocess_wait_async(game->process, NULL, on_process_end, g_rc_box_acquire(game));
}

static void send_plan(TsPlaytest *self, TsPlayPlan plan)
{
    const char *run = plan.run ? plan.run : TS_UNNAMED_RUN;
    if (!plan.run && plan.run_text) {
        send(self,
             &(TsLinkMessage){TS_LINK_FILE, run, .bytes = plan.run_text, strlen(plan.run_text)});
    }
    if (plan.run || plan.run_text) {
        send(self, &(TsLinkMessage){TS_LINK_REPLAY, run});
    }
    if (plan.is_held) {
        send(self, &(TsLinkMessage){TS_LINK_SEEK, .tick = MAX(plan.tick, 0)});
    }
}

static void say_what_plays(TsPlaytest *self, TsPlayPlan plan)
{
    const char *file = plan.run ? plan.run : plan.map;
    if (!plan.run && plan.run_text) {
        say(self, TS_MESSAGE_NOTE, "%s", _("Started from a recording"));
    } else {
        say(self, TS_MESSAGE_NOTE, _("Playing %s"),
            file ? ts_path_name(file) : ts_workbench_project(self->workbench)->title);
    }
}

void ts_playtest_start(TsPlaytest *self, TsPlayPlan plan)
{
    ts_playtest_stop(self);
    g_autoptr(GError) error = NULL;
    GSubprocess *process = spawn(self, plan, &error);
    if (!process) {
        say(self, TS_MESSAGE_ERROR, _("The game could not start: %s"), error->message);
        return;
    }
    Game *game = self->current = g_rc_box_new0(Game);
    *game = (Game){self, process, g_cancellable_new(),
                   g_data_input_stream_new(g_subprocess_get_stderr_pipe(process)), .open_ends = 3};
    g_ptr_array_add(self->games, game);
    listen_to(game);
    ts_debugger_attach(ts_workbench_debugger(self->workbench), (TsDebuggee){send, end, self});
    ts_game_window_place(ts_workbench_debugger(self->workbench));
    send_plan(self, plan);
    ts_review_begin(ts_workbench_review(self->workbench), &plan);
    self->courier = ts_courier_new(self->workbench);
    self->silent_seconds = 0;
    self->watchdog = g_timeout_add_full(G_PRIORITY_LOW, 1000, count_silence, self, NULL);
    say_what_plays(self, plan);
    set_state(self, TS_PLAY_STARTING);
}

static gboolean lose_patience(gpointer game)
{
    g_subprocess_force_exit(((Game *)game)->process);
    return G_SOURCE_REMOVE;
}

void ts_playtest_stop(TsPlaytest *self)
{
    Game *game = self->current;
    if (!game) {
        return;
    }
    let_go(self);
    write_next(game);
    g_cancellable_cancel(game->sending);
    g_timeout_add_seconds_full(G_PRIORITY_DEFAULT, PATIENCE_SECONDS, lose_patience,
                               g_rc_box_acquire(game), release);
    set_state(self, TS_PLAY_IDLE);
}

TsPlaytest *ts_playtest_new(TsWorkbench *workbench, const char *program)
{
    /* A game that dies while it is being written to must not take the editor along. */
    signal(SIGPIPE, SIG_IGN);
    TsPlaytest *self = g_new0(TsPlaytest, 1);
    self->workbench = workbench;
    self->program = g_strdup(program);
    self->games = g_ptr_array_new_with_free_func(dismiss);
    g_object_set_data(G_OBJECT(workbench), "playtest", self);
    return self;
}

TsPlaytest *ts_workbench_playtest(TsWorkbench *workbench)
{
    return g_object_get_data(G_OBJECT(workbench), "playtest");
}

void ts_playtest_free(TsPlaytest *self)
{
    let_go(self);
    g_object_set_data(G_OBJECT(self->workbench), "playtest", NULL);
    g_ptr_array_unref(self->games);
    g_free(self->program);
    g_free(self);
}

TsPlayState ts_playtest_state(const TsPlaytest *self)
{
    return self->state;
}

char *ts_playtest_recording(const TsPlaytest *self)
{
    const TsTake *take = ts_review_take(ts_workbench_review(self->workbench));
    return take && take->run.size ? g_strdup(take->run.data) : NULL;
}
