/* Asks for a file or a folder. */
#ifndef TS_EDITOR_UI_COMMON_FILE_CHOOSER_H
#define TS_EDITOR_UI_COMMON_FILE_CHOOSER_H

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct TsFileQuestion {
    const char *title, *accept;
    GtkFileChooserAction action;
    const char *folder;      /* to start in, or NULL */
    const char *name;        /* to suggest for a new file, or NULL */
    const char *filter_name; /* of the files that match `patterns`, or NULL for all files */
    const char *patterns;    /* divided by spaces */
    bool many;
} TsFileQuestion;

/* `path` is NULL when the designer cancelled. */
typedef void (*TsFileAnswer)(const char *path, gpointer data);

/* The dialog is modal for the widget's window. */
void ts_choose_file(GtkWidget *widget, const TsFileQuestion *question, TsFileAnswer answer,
                    gpointer data);

/* `paths` ends with NULL, and has nothing else when the designer cancelled. */
typedef void (*TsFilesAnswer)(const char *const *paths, gpointer data);

void ts_choose_files(GtkWidget *widget, const TsFileQuestion *question, TsFilesAnswer answer,
                     gpointer data);

/* A desktop's own chooser is no window of ours, so only this can tell. */
bool ts_is_choosing_file(GtkWindow *window);

#endif
