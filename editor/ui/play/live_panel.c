#include "editor/ui/play/live_panel.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "editor/ui/play/live_row.h"

/* Numbers that change faster cannot be read, and each change lays the window out again. */
enum { REFRESH_MS = 120, FIRINGS_SHOWN = 3 };

G_DECLARE_FINAL_TYPE(TsLivePanel, ts_live_panel, TS, LIVE_PANEL, GtkBox)

struct _TsLivePanel {
    GtkBox parent;
    TsWorkbench *workbench;
    GtkWidget *hint, *body, *status, *advice, *chooser, *brain, *history, *sections;
    GtkWidget *firings[FIRINGS_SHOWN];
    GArray *handles;    /* of the chooser's entries */
    GPtrArray *rows;    /* by the sight's values; NULL in a closed section */
    GHashTable *opened; /* whether the designer opened or closed a section, by its title */
    uint64_t shape;     /* of the values that the rows were made for */
    guint timer;
    bool showing;
};

G_DEFINE_FINAL_TYPE(TsLivePanel, ts_live_panel, GTK_TYPE_BOX)

static const TsSight *sight_of(const TsLivePanel *self)
{
    return ts_debugger_sight(ts_workbench_debugger(self->workbench));
}

static char *entity_title(const TsSeenEntity *entity)
{
    g_autofree char *title =
        *entity->name    ? g_strdup_printf(_("%s (%s)"), entity->name, entity->prefab)
        : entity->object ? g_strdup_printf("%s %ld", entity->prefab, (long)entity->object)
                         : g_strdup(entity->prefab);
    return g_utf8_make_valid(title, -1);
}

static void on_chosen(TsLivePanel *self)
{
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->chooser));
    if (!self->showing && chosen < self->handles->len) {
        ts_debugger_order(ts_workbench_debugger(self->workbench),
                          (TsLinkMessage){TS_LINK_WATCH,
                                          .entity = g_array_index(self->handles, int64_t, chosen)});
    }
}

/* Its list must not change under the pointer. */
static bool is_choosing(const TsLivePanel *self)
{
    return gtk_toggle_button_get_active(
        GTK_TOGGLE_BUTTON(gtk_widget_get_first_child(self->chooser)));
}

static void show_entities(TsLivePanel *self, const TsSight *sight)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    guint chosen = 0;
    g_array_set_size(self->handles, 0);
    g_array_append_val(self->handles, (int64_t){0});
    g_ptr_array_add(titles, g_strdup(_("The game")));
    for (size_t i = 0; i < sight->entities.count; i++) {
        const TsSeenEntity *entity = &sight->entities.items[i];
        if (entity->thinks || entity->object || entity->handle == sight->watched) {
            chosen = entity->handle == sight->watched ? titles->len : chosen;
            g_array_append_val(self->handles, entity->handle);
            g_ptr_array_add(titles, entity_title(entity));
        }
    }
    self->showing = true;
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->chooser))),
                          titles);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->chooser), chosen);
    self->showing = false;
}

static void set_text(GtkWidget *label, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), valid)) {
        gtk_label_set_text(GTK_LABEL(label), valid);
    }
}

/* Until a step has been watched, only its active states have lights. */
static bool lacks_reasons(const TsSight *sight)
{
    bool lacks = sight->is_paused && *sight->brain;
    for (size_t i = 0; lacks && i < sight->lights.count; i++) {
        lacks = sight->lights.items[i].kind == TS_LIGHT_ACTIVE && !*sight->lights.items[i].reason;
    }
    return lacks;
}

static void show_status(TsLivePanel *self, const TsSight *sight)
{
    const TsSeenEntity *entity = ts_sight_entity(sight, sight->watched);
    const char *mode = *sight->halt_file    ? _("At a breakpoint")
                       : sight->is_paused   ? _("Paused")
                       : !sight->is_in_play ? _("In a menu")
                       : sight->pace < 100  ? _("Slow motion")
                                            : _("Running");
    g_autofree char *when =
        sight->is_paused
            ? g_strdup_printf(_("%s · step %ld"), mode, (long)sight->tick)
            : g_strdup_printf(_("%s · %ld s"), mode, (long)sight->tick / TS_TICKS_PER_SECOND);
    g_autofree char *text =
        entity && *entity->state ? g_strdup_printf(_("%s\nState: %s"), when, entity->state)
        : entity                 ? g_strdup(when)
                 : g_strdup_printf(_("%s\nClick an entity, on the map or in the game."), when);
    set_text(self->status, text);
    gtk_widget_set_visible(self->advice, lacks_reasons(sight));
    gtk_widget_set_visible(self->brain, *sight->brain != '\0');
    gtk_widget_set_visible(self->history, entity && *entity->state);
    for (size_t i = 0; i < FIRINGS_SHOWN; i++) {
        const TsSeenFiring *firing = i < sight->firings.count ? &sight->firings.items[i] : NULL;
        g_autofree char *line = firing ? g_strdup_printf(_("%s → %s, %.0f s ago"), firing->from,
                                                         firing->to, firing->age)
                                       : g_strdup(i ? "" : _("None since it is watched"));
        set_text(gtk_button_get_child(GTK_BUTTON(self->firings[i])), line);
        gtk_widget_set_sensitive(self->firings[i], firing != NULL);
    }
}

static const char *title_of(const TsSeenValue *value)
{
    return *value->group      ? ts_term(value->group)
           : value->is_global ? _("game variables")
                              : _("variables");
}

static uint64_t shape_of(const TsSight *sight)
{
    uint64_t shape = ts_hash_integer(TS_HASH_SEED, (uint64_t)sight->watched);
    for (size_t i = 0; i < sight->values.count; i++) {
        shape = ts_hash_text(ts_hash_text(shape, title_of(&sight->values.items[i])),
                             sight->values.items[i].name);
    }
    return shape;
}

/* A section gets its rows when it is first opened. */
static void fill_section(TsLivePanel *self, GtkExpander *section)
{
    const TsSight *sight = sight_of(self);
    if (!sight || shape_of(sight) != self->shape || !gtk_expander_get_expanded(section) ||
        gtk_expander_get_child(section)) {
        return;
    }
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (size_t i = 0; i < sight->values.count; i++) {
        const TsSeenValue *value = &sight->values.items[i];
        if (g_str_equal(title_of(value), gtk_expander_get_label(section))) {
            self->rows->pdata[i] =
                ts_live_row_new(self->workbench, ts_sight_entity(sight, sight->watched), value);
            gtk_box_append(GTK_BOX(box), self->rows->pdata[i]);
        }
    }
    gtk_expander_set_child(section, box);
}

static void on_folded(TsLivePanel *self, GParamSpec *spec G_GNUC_UNUSED, GtkExpander *section)
{
    g_hash_table_insert(self->opened, g_strdup(gtk_expander_get_label(section)),
                        GINT_TO_POINTER(gtk_expander_get_expanded(section)));
    fill_section(self, section);
}

static void build_sections(TsLivePanel *self, const TsSight *sight)
{
    self->shape = shape_of(sight);
    ts_box_clear(GTK_BOX(self->sections));
    g_ptr_array_set_size(self->rows, 0);
    g_ptr_array_set_size(self->rows, (int)sight->values.count);
    for (size_t i = 0; i < sight->values.count; i++) {
        const TsSeenValue *value = &sight->values.items[i];
        if (i && g_str_equal(title_of(value), title_of(value - 1))) {
            continue;
        }
        g_autofree char *title = g_utf8_make_valid(title_of(value), -1);
        g_autofree char *name = g_strdup_printf(_("%s now"), title);
        bool is_open = g_hash_table_contains(self->opened, title)
                           ? g_hash_table_lookup(self->opened, title) != NULL
                           : !*value->group;
        GtkWidget *section =
            g_object_new(GTK_TYPE_EXPANDER, "label", title, "expanded", is_open, NULL);
        gtk_box_append(GTK_BOX(self->sections), ts_named(section, name));
        fill_section(self, GTK_EXPANDER(section));
        g_signal_connect_swapped(section, "notify::expanded", G_CALLBACK(on_folded), self);
    }
}

static gboolean refresh(gpointer panel)
{
    TsLivePanel *self = panel;
    const TsSight *sight = sight_of(self);
    self->timer = 0;
    gtk_widget_set_visible(self->hint, !sight);
    gtk_widget_set_visible(self->body, sight != NULL);
    if (!sight) {
        self->shape = 0;
        return G_SOURCE_REMOVE;
    }
    if (!is_choosing(self)) {
        show_entities(self, sight);
    }
    show_status(self, sight);
    if (shape_of(sight) != self->shape) {
        build_sections(self, sight);
    }
    for (guint i = 0; i < self->rows->len; i++) {
        if (self->rows->pdata[i]) {
            ts_live_row_show(self->rows->pdata[i], sight->values.items[i].text);
        }
    }
    return G_SOURCE_REMOVE;
}

static void refresh_soon(TsLivePanel *self)
{
    if (!self->timer && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        self->timer = g_timeout_add(REFRESH_MS, refresh, self);
    }
}

static void follow_workbench(TsLivePanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_LIVE) {
        refresh_soon(self);
    }
}

static void on_brain(TsLivePanel *self)
{
    g_autofree char *path = sight_of(self) ? g_strdup(sight_of(self)->brain) : NULL;
    if (path && *path) {
        ts_open_path(GTK_WIDGET(self), path);
    }
}

static void on_firing(TsLivePanel *self, GtkWidget *button)
{
    const TsSight *sight = sight_of(self);
    for (size_t i = 0; sight && i < sight->firings.count && i < FIRINGS_SHOWN; i++) {
        if (self->firings[i] == button) {
            g_autofree char *path = g_strdup(sight->firings.items[i].file);
            ts_debugger_reveal(ts_workbench_debugger(self->workbench), path,
                               sight->firings.items[i].place);
        }
    }
}

static GtkWidget *history_new(TsLivePanel *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (size_t i = 0; i < FIRINGS_SHOWN; i++) {
        self->firings[i] =
            g_object_new(GTK_TYPE_BUTTON, "child", ts_label_new(""), "has-frame", FALSE, NULL);
        g_signal_connect_swapped(self->firings[i], "clicked", G_CALLBACK(on_firing), self);
        gtk_box_append(GTK_BOX(box), ts_styled(self->firings[i], "firing"));
    }
    return g_object_new(GTK_TYPE_EXPANDER, "label", _("last transitions"), "expanded", TRUE,
                        "child", box, NULL);
}

static GtkWidget *body_new(TsLivePanel *self)
{
    self->chooser = ts_named(ts_drop_down_new(), _("Watched entity"));
    gtk_widget_set_hexpand(self->chooser, TRUE);
    g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(on_chosen), self);
    self->brain = ts_iconic(gtk_button_new(), "ts-brain-symbolic", _("Show Its Brain"), NULL, NULL);
    g_signal_connect_swapped(self->brain, "clicked", G_CALLBACK(on_brain), self);
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(top), self->chooser);
    gtk_box_append(GTK_BOX(top), self->brain);
    self->status = ts_styled(ts_paragraph_new(""), "numeric");
    self->advice = ts_styled(
        ts_paragraph_new(_("A single step (Shift+F7) shows its brain's reasons.")), "dim-label");
    self->history = history_new(self);
    self->sections = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *lists = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "inspector");
    gtk_box_append(GTK_BOX(lists), self->history);
    gtk_box_append(GTK_BOX(lists), self->sections);
    GtkWidget *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   4, "hexpand", FALSE, "visible", FALSE, NULL);
    gtk_box_append(GTK_BOX(body), top);
    gtk_box_append(GTK_BOX(body), self->status);
    gtk_box_append(GTK_BOX(body), self->advice);
    gtk_box_append(GTK_BOX(body), ts_scroller_new(lists));
    return body;
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&TS_LIVE_PANEL(object)->timer, g_source_remove);
    G_OBJECT_CLASS(ts_live_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    TsLivePanel *self = TS_LIVE_PANEL(object);
    g_array_unref(self->handles);
    g_ptr_array_unref(self->rows);
    g_hash_table_unref(self->opened);
    G_OBJECT_CLASS(ts_live_panel_parent_class)->finalize(object);
}

static void ts_live_panel_class_init(TsLivePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_live_panel_init(TsLivePanel *self)
{
    self->handles = g_array_new(FALSE, FALSE, sizeof(int64_t));
    self->rows = g_ptr_array_new();
    self->opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->hint =
        ts_styled(ts_paragraph_new(_("Play with F5, or simulate with F4, to see and change "
                                     "what is in the running level.")),
                  "placeholder");
    self->body = body_new(self);
    gtk_box_append(GTK_BOX(self), self->hint);
    gtk_box_append(GTK_BOX(self), self->body);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh_soon), NULL);
}

GtkWidget *ts_live_panel_new(TsWorkbench *workbench)
{
    TsLivePanel *self =
        g_object_new(ts_live_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->workbench = workbench;
    ts_follow(workbench, follow_workbench, self);
    return ts_named(ts_styled(GTK_WIDGET(self), "live"), _("Running level"));
}
