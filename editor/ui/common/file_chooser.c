#include "editor/ui/common/file_chooser.h"

#include "base/i18n.h"

/* One of the two answers is NULL. */
typedef struct Request {
    TsFileAnswer answer;
    TsFilesAnswer answer_many;
    gpointer data;
    GtkRoot *window;
} Request;

static void on_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file)) {
            g_strv_builder_add(builder, g_file_peek_path(file));
        }
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    g_object_set_data(G_OBJECT(request->window), "chooser", NULL);
    if (request->answer) {
        request->answer(paths[0], request->data);
    } else {
        request->answer_many((const char *const *)paths, request->data);
    }
    g_object_unref(request->window);
    g_free(request);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *patterns)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) list = g_strsplit(patterns, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (char **pattern = list; *pattern; pattern++) {
        if (g_str_has_prefix(*pattern, "*.")) {
            gtk_file_filter_add_suffix(filter, *pattern + 2);
        } else {
            gtk_file_filter_add_pattern(filter, *pattern);
        }
    }
    gtk_file_chooser_add_filter(chooser, filter);
}

static void ask(GtkWidget *widget, const TsFileQuestion *question, Request request)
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
    request.window = g_object_ref(gtk_widget_get_root(widget));
    g_object_set_data(G_OBJECT(request.window), "chooser", chooser);
    if (question->many) {
        gtk_file_chooser_set_select_multiple(chooser, TRUE);
    }
    g_signal_connect(chooser, "response", G_CALLBACK(on_response),
                     g_memdup2(&request, sizeof request));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ts_choose_file(GtkWidget *widget, const TsFileQuestion *question, TsFileAnswer answer,
                    gpointer data)
{
    ask(widget, question, (Request){answer, NULL, data});
}

void ts_choose_files(GtkWidget *widget, const TsFileQuestion *question, TsFilesAnswer answer,
                     gpointer data)
{
    ask(widget, question, (Request){NULL, answer, data});
}

bool ts_is_choosing_file(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "chooser") != NULL;
}
