#include "editor/document/preferences.h"

#define GROUP "Tilestage"

enum { QUIET_MILLISECONDS = 400 };

/* Only what this run has changed is written, over whatever another editor has stored meanwhile. */
static GKeyFile *known, *changed;
static guint timer;

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "tilestage", "preferences.ini", NULL);
}

static GKeyFile *read_file(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    return file;
}

static GKeyFile *values(void)
{
    known = known ? known : read_file();
    return known;
}

void ts_preferences_flush(void)
{
    g_clear_handle_id(&timer, g_source_remove);
    g_autoptr(GKeyFile) news = g_steal_pointer(&changed);
    if (!news) {
        return;
    }
    g_autoptr(GKeyFile) file = read_file();
    g_auto(GStrv) keys = g_key_file_get_keys(news, GROUP, NULL, NULL);
    for (char **key = keys; *key; key++) {
        g_autofree char *value = g_key_file_get_value(news, GROUP, *key, NULL);
        g_key_file_set_value(file, GROUP, *key, value);
    }
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static gboolean on_quiet(gpointer data G_GNUC_UNUSED)
{
    timer = 0;
    ts_preferences_flush();
    return G_SOURCE_REMOVE;
}

static void store(const char *key, const char *value)
{
    g_autofree char *old = g_key_file_get_value(values(), GROUP, key, NULL);
    if (g_strcmp0(old, value) != 0) {
        changed = changed ? changed : g_key_file_new();
        g_key_file_set_value(known, GROUP, key, value);
        g_key_file_set_value(changed, GROUP, key, value);
        timer = timer ? timer : g_timeout_add(QUIET_MILLISECONDS, on_quiet, NULL);
    }
}

int ts_preference(const char *key, int fallback)
{
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(values(), GROUP, key, &error);
    return error ? fallback : value;
}

void ts_preference_set(const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    store(key, text);
}

GStrv ts_preference_list(const char *key)
{
    g_autofree char *text = g_key_file_get_value(values(), GROUP, key, NULL);
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (char **word = words; *word; word++) {
        g_autofree char *item = g_uri_unescape_string(*word, NULL);
        if (item && *item) {
            g_strv_builder_add(items, item);
        }
    }
    return g_strv_builder_end(items);
}

void ts_preference_set_list(const char *key, const char *const *items)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *const *item = items; *item; item++) {
        g_string_append(text, item == items ? "" : " ");
        g_string_append_uri_escaped(text, *item, "/", FALSE);
    }
    store(key, text->str);
}

void ts_preference_promote(const char *key, const char *item, guint most)
{
    g_auto(GStrv) old = ts_preference_list(key);
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(items, g_strdup(item));
    for (char **other = old; *other && items->len < most; other++) {
        if (!g_str_equal(*other, item)) {
            g_ptr_array_add(items, g_strdup(*other));
        }
    }
    g_ptr_array_add(items, NULL);
    ts_preference_set_list(key, (const char *const *)items->pdata);
}
