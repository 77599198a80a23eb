#include "game/pipe.h"

#if defined(_WIN32) || defined(__EMSCRIPTEN__)

#include "base/i18n.h"

/* The editor runs only on Linux, so a game elsewhere has nobody to talk to. */
TsPipe *ts_pipe_open(TsReport *report)
{
    ts_report_add(report, TS_ERROR, NULL, 0, _("--link works only on Linux"));
    return NULL;
}

void ts_pipe_close(TsPipe *pipe)
{
    (void)pipe;
}

bool ts_pipe_receive(TsPipe *pipe, TsLinkMessage *message, TsReport *report)
{
    (void)pipe, (void)message, (void)report;
    return false;
}

void ts_pipe_send(TsPipe *pipe, const TsLinkMessage *message)
{
    (void)pipe, (void)message;
}

void ts_pipe_wait(int milliseconds)
{
    (void)milliseconds;
}

#else

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum { READ_SIZE = 65536, PATIENCE_AT_CLOSE_MS = 1000 };

struct TsPipe {
    int output;
    TsLinkReader reader;
    TsBuffer unsent;
};

static bool is_ready(int descriptor, short event, int milliseconds)
{
    struct pollfd wanted = {.fd = descriptor, .events = event};
    return poll(&wanted, 1, milliseconds) > 0;
}

TsPipe *ts_pipe_open(TsReport *report)
{
    (void)report;
    TsPipe *pipe = TS_NEW(TsPipe);
    pipe->output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    signal(SIGPIPE, SIG_IGN);
    return pipe;
}

/* A pipe that is ready takes PIPE_BUF bytes without blocking. */
static void flush(TsPipe *pipe, int patience_ms)
{
    TsBuffer *unsent = &pipe->unsent;
    size_t sent = 0;
    while (sent < unsent->size && is_ready(pipe->output, POLLOUT, patience_ms)) {
        size_t left = unsent->size - sent;
        ssize_t count = write(pipe->output, unsent->data + sent, left < PIPE_BUF ? left : PIPE_BUF);
        if (count >= 0) {
            sent += (size_t)count;
        } else if (errno != EINTR && errno != EAGAIN) {
            sent = unsent->size;
        }
    }
    if (sent) {
        memmove(unsent->data, unsent->data + sent, unsent->size - sent);
        ts_buffer_truncate(unsent, unsent->size - sent);
    }
}

void ts_pipe_close(TsPipe *pipe)
{
    if (pipe) {
        flush(pipe, PATIENCE_AT_CLOSE_MS);
        close(pipe->output);
        ts_link_reader_free(&pipe->reader);
        ts_buffer_free(&pipe->unsent);
        free(pipe);
    }
}

/* False at the end of the input. */
static bool take_input(TsPipe *pipe)
{
    char bytes[READ_SIZE];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count > 0) {
        ts_link_feed(&pipe->reader, bytes, (size_t)count);
    }
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

bool ts_pipe_receive(TsPipe *pipe, TsLinkMessage *message, TsReport *report)
{
    flush(pipe, 0);
    while (!ts_link_next(&pipe->reader, message)) {
        if (pipe->reader.fault) {
            ts_report_add(report, TS_ERROR, NULL, 0, "%s", pipe->reader.fault);
        } else if (!is_ready(STDIN_FILENO, POLLIN, 0)) {
            return false;
        } else if (take_input(pipe)) {
            continue;
        }
        *message = (TsLinkMessage){.kind = TS_LINK_QUIT};
        break;
    }
    return true;
}

void ts_pipe_send(TsPipe *pipe, const TsLinkMessage *message)
{
    ts_link_write(&pipe->unsent, message);
    flush(pipe, 0);
}

void ts_pipe_wait(int milliseconds)
{
    is_ready(STDIN_FILENO, POLLIN, milliseconds);
}

#endif
