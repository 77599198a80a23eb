#include "editor/ui/common/file_chooser.h"

#include "base/i18n.h"

typedef struct Request {
    TsFileAnswer answer;
    gpointer data;
} Request;

static void on_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    request->answer(file ? g_file_peek_path(file) : NULL, request->data);
    g_free(request);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) list = g_strsplit(patterns, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (char **pattern = list; *pattern; pattern++) {
        gtk_file_filter_add_pattern(filter, *pattern);
    }
    gtk_file_chooser_add_filter(chooser, filter);
}

void ts_choose_file(GtkWidget *widget, const TsFileQuestion *question, TsFileAnswer answer,
                    gpointer data)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(question->title, GTK_WINDOW(gtk_widget_get_root(widget)),
                                    question->action, question->accept, NULL));
    if (question->folder && g_file_test(question->folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(question->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (question->name) {
        gtk_file_chooser_set_current_name(chooser, question->name);
    }
    if (question->filter_name) {
        add_filter(chooser, question->filter_name, question->patterns);
        add_filter(chooser, _("All Files"), "*");
    }
    Request *request = g_new(Request, 1);
    *request = (Request){answer, data};
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
