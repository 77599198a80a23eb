#include "editor/ui/map/kept_clips.h"

#include "editor/document/preferences.h"

enum { LAST_SLOT = 9 };

void ts_clipboard_offer(GdkClipboard *clipboard, GBytes *clip)
{
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes(TS_CLIP_MIME_TYPE, clip);
    g_object_set_data_full(G_OBJECT(content), "clip", g_bytes_ref(clip),
                           (GDestroyNotify)g_bytes_unref);
    gdk_clipboard_set_content(clipboard, content);
}

static char *key_of(int slot)
{
    return g_strdup_printf("stamp-%d", slot);
}

void ts_store_stamp(int slot, GBytes *clip)
{
    g_autofree char *key = key_of(slot);
    g_autofree char *text = g_strndup(g_bytes_get_data(clip, NULL), g_bytes_get_size(clip));
    ts_preference_set_list(key, (const char *const[]){text, NULL});
}

GBytes *ts_stored_stamp(int slot)
{
    g_autofree char *key = key_of(slot);
    g_auto(GStrv) texts = ts_preference_list(key);
    return texts[0] ? g_bytes_new(texts[0], strlen(texts[0])) : NULL;
}

void ts_renumber_kept_clips(TsWorkbench *workbench, GdkClipboard *clipboard,
                            const TsRenumbering *how)
{
    for (int slot = 1; slot <= LAST_SLOT; slot++) {
        g_autoptr(GBytes) stored = ts_stored_stamp(slot);
        g_autoptr(GBytes) stamp = stored ? ts_clip_renumbered(workbench, stored, how) : NULL;
        if (stamp) {
            ts_store_stamp(slot, stamp);
        }
    }
    GdkContentProvider *content = gdk_clipboard_get_content(clipboard);
    GBytes *copied = content ? g_object_get_data(G_OBJECT(content), "clip") : NULL;
    g_autoptr(GBytes) clip = copied ? ts_clip_renumbered(workbench, copied, how) : NULL;
    if (clip) {
        ts_clipboard_offer(clipboard, clip);
    }
}
