#include "editor/ui/prefab/cue_list.h"

#include "base/i18n.h"
#include "editor/ui/common/widgets.h"

static const struct {
    const char *heading, *name, *icon;
} KINDS[TS_CUE_KINDS] = {
    {N_("Clips"), N_("Clip %s"), "ts-clip-symbolic"},
    {N_("Emitters"), N_("Emit %s"), "ts-emit-symbolic"},
    {N_("Sounds"), N_("Sound %s"), "audio-volume-high-symbolic"},
};

static const GArray *cues_of(TsPrefabStage *stage)
{
    return ts_prefab_stage_showcase(stage)->cues;
}

static GtkWidget *row_new(const TsCue *cue)
{
    g_autoptr(GString) name = g_string_new(_(KINDS[cue->kind].name));
    g_string_replace(name, "%s", cue->label, 1);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(line), ts_icon_new(KINDS[cue->kind].icon));
    gtk_box_append(GTK_BOX(line), ts_label_new(cue->label));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "selectable",
                                  cue->kind == TS_CUE_CLIP, NULL);
    g_object_set_data(G_OBJECT(row), "kind", GINT_TO_POINTER(cue->kind));
    return ts_named(row, name->str);
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data G_GNUC_UNUSED)
{
    int kind = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "kind"));
    bool is_first = !before || GPOINTER_TO_INT(g_object_get_data(G_OBJECT(before), "kind")) != kind;
    gtk_list_box_row_set_header(
        row, is_first ? ts_styled(ts_label_new(_(KINDS[kind].heading)), "list-heading") : NULL);
}

/* The rows stay for as long as they would be the same, and keep the focus. */
static void fill(GtkListBox *list, const GArray *cues)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < cues->len; i++) {
        const TsCue *cue = &g_array_index(cues, TsCue, i);
        g_string_append_printf(all, "%d%s\n", cue->kind, cue->label);
    }
    if (g_strcmp0(all->str, g_object_get_data(G_OBJECT(list), "cues")) == 0) {
        return;
    }
    g_object_set_data_full(G_OBJECT(list), "cues", g_strdup(all->str), g_free);
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, 0));) {
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
    for (guint i = 0; i < cues->len; i++) {
        gtk_list_box_append(list, row_new(&g_array_index(cues, TsCue, i)));
    }
}

static void follow_stage(GtkListBox *list, TsPrefabStage *stage)
{
    const TsShowcase *showcase = ts_prefab_stage_showcase(stage);
    uint32_t frame = 0;
    const TsClip *clip = showcase->thinks ? NULL : ts_showcase_clip(showcase, &frame);
    GtkListBoxRow *shown = NULL;
    fill(list, showcase->cues);
    for (guint i = 0; clip && clip->name && i < showcase->cues->len; i++) {
        if (g_array_index(showcase->cues, TsCue, i).clip == clip->name) {
            shown = gtk_list_box_get_row_at_index(list, (int)i);
        }
    }
    gtk_list_box_select_row(list, shown);
}

static void on_activated(TsPrefabStage *stage, GtkListBoxRow *row)
{
    guint index = (guint)gtk_list_box_row_get_index(row);
    if (index < cues_of(stage)->len) {
        ts_prefab_stage_play(stage, index);
    }
}

GtkWidget *ts_cue_list_new(TsPrefabStage *stage)
{
    GtkListBox *list = GTK_LIST_BOX(
        ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("Clips and sounds")));
    gtk_list_box_set_header_func(list, head_row, NULL, NULL);
    gtk_list_box_set_placeholder(
        list,
        ts_styled(ts_paragraph_new(_("It has no clips, emitters or sounds.")), "placeholder"));
    g_signal_connect_object(list, "row-activated", G_CALLBACK(on_activated), stage,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(stage, "changed", G_CALLBACK(follow_stage), list, G_CONNECT_SWAPPED);
    GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(panel), ts_heading_new(_("Preview")));
    gtk_box_append(GTK_BOX(panel), ts_scroller_new(GTK_WIDGET(list)));
    return panel;
}
