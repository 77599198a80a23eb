#include "editor/ui/window/progress.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"

enum { MILLISECONDS_BETWEEN_UPDATES = 80 };

typedef struct Waiting {
    TsJob *job;
    GtkProgressBar *bar;
} Waiting;

static gboolean show_progress(gpointer data)
{
    const Waiting *waiting = data;
    int permille = waiting->job->permille;
    if (permille > 0) {
        gtk_progress_bar_set_fraction(waiting->bar, permille / 1000.);
    } else {
        gtk_progress_bar_pulse(waiting->bar);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean on_close_request(TsJob *job)
{
    job->cancelled = job->cancellable;
    return GDK_EVENT_STOP;
}

static void wait_for(TsJob *job, gpointer window)
{
    Waiting waiting = {job, GTK_PROGRESS_BAR(ts_named(gtk_progress_bar_new(), job->title))};
    GtkWidget *column = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 16), "dialog-form");
    gtk_box_append(GTK_BOX(column), ts_styled(ts_label_new(job->title), "heading"));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(waiting.bar));
    if (job->cancellable) {
        gtk_box_append(GTK_BOX(column),
                       g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name",
                                    "window.close", "halign", GTK_ALIGN_END, NULL));
    }
    GtkWidget *dialog =
        g_object_new(ADW_TYPE_WINDOW, "title", job->title, "transient-for", window, "modal", TRUE,
                     "resizable", FALSE, "default-width", 360, "content", column, NULL);
    ts_close_on_escape(dialog);
    g_signal_connect_swapped(dialog, "close-request", G_CALLBACK(on_close_request), job);
    gtk_window_present(window);
    gtk_window_present(GTK_WINDOW(dialog));
    guint timer = g_timeout_add(MILLISECONDS_BETWEEN_UPDATES, show_progress, &waiting);
    while (!job->done && !(job->cancelled && job->abandon)) {
        g_main_context_iteration(NULL, TRUE);
    }
    g_source_remove(timer);
    gtk_window_destroy(GTK_WINDOW(dialog));
}

bool ts_run_with_progress(TsJob *job, gpointer window)
{
    return ts_job_run(job, wait_for, window);
}
