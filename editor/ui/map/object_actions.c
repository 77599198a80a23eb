#include "base/i18n.h"
#include "base/path.h"
#include "editor/tools/frame.h"
#include "editor/tools/objects.h"
#include "editor/tools/templates.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/map/map_page_parts.h"

/* A question about the selection looks no further, to stay quick. */
enum { MOST_ASKED = 256 };

typedef struct LayerChoice {
    TsMapDocument *document;
    GArray *ids;
    GtkDropDown *list;
} LayerChoice;

static guint selected_count(gpointer page)
{
    return ts_map_document_selection(ts_map_page_tools(page)->document)->len;
}

static TS_MAP_QUESTION(has_any)
{
    return selected_count(page) > 0;
}

static TS_MAP_QUESTION(has_one)
{
    return selected_count(page) == 1;
}

static TS_MAP_QUESTION(has_two)
{
    return selected_count(page) > 1;
}

static TS_MAP_QUESTION(has_three)
{
    return selected_count(page) > 2;
}

static bool is_instance(const TsObject *object)
{
    return object->from_template != NULL;
}

static bool any_selected(gpointer page, bool (*is)(const TsObject *object))
{
    TsMapDocument *document = ts_map_page_tools(page)->document;
    const GArray *ids = ts_map_document_selection(document);
    for (guint i = 0; i < MIN(ids->len, MOST_ASKED); i++) {
        const TsObject *object =
            ts_map_object(ts_map_document_map(document), g_array_index(ids, int32_t, i));
        if (object && is(object)) {
            return true;
        }
    }
    return false;
}

static TS_MAP_QUESTION(has_instance)
{
    return any_selected(page, is_instance);
}

static TS_MAP_QUESTION(has_path)
{
    return any_selected(page, ts_object_has_points);
}

static TS_MAP_ACTION(duplicate)
{
    ts_selection_duplicate(ts_map_page_idle_tools(page));
}

static TS_MAP_ACTION(align)
{
    ts_selection_align(ts_map_page_idle_tools(page), (TsAlignSide)value);
}

static TS_MAP_ACTION(distribute)
{
    ts_selection_distribute(ts_map_page_idle_tools(page), value);
}

static TS_MAP_ACTION(reorder)
{
    ts_selection_reorder(ts_map_page_idle_tools(page)->document, (TsReorder)value);
}

static TS_MAP_ACTION(toggle_closed)
{
    ts_selection_toggle_closed(ts_map_page_idle_tools(page)->document);
}

static TS_MAP_ACTION(detach)
{
    ts_selection_detach(ts_map_page_idle_tools(page));
}

static void move_to_chosen(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const LayerChoice *choice = data;
    guint place = gtk_drop_down_get_selected(choice->list);
    const TsLayer *layer = place < choice->ids->len
                               ? ts_map_layer(ts_map_document_map(choice->document),
                                              g_array_index(choice->ids, int32_t, place))
                               : NULL;
    if (layer) {
        ts_selection_move_to_layer(choice->document, layer);
    }
}

static void free_choice(gpointer data)
{
    LayerChoice *choice = data;
    g_object_unref(choice->document);
    g_array_unref(choice->ids);
    g_free(choice);
}

static TS_MAP_ACTION(move_to_layer)
{
    static const TsDialogKind KIND = {N_("Move to Layer"), N_("Move"), NULL, move_to_chosen,
                                      free_choice};
    LayerChoice *choice = g_new(LayerChoice, 1);
    *choice = (LayerChoice){g_object_ref(ts_map_page_idle_tools(page)->document),
                            g_array_new(FALSE, FALSE, sizeof(int32_t)),
                            GTK_DROP_DOWN(ts_drop_down_new())};
    const TsMap *map = ts_map_document_map(choice->document);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_OBJECTS && !ts_layer_look(layer).locked) {
            g_array_prepend_val(choice->ids, layer->id);
            gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(choice->list)), 0, 0,
                                   (const char *const[]){layer->name, NULL});
        }
    }
    gtk_drop_down_set_selected(choice->list, 0);
    TsDialog *dialog = ts_dialog_new(page, &KIND, choice);
    ts_dialog_add(dialog, _("Layer"), GTK_WIDGET(choice->list));
    ts_dialog_show(dialog);
}

static void save_template_at(const char *path, gpointer data)
{
    g_autoptr(TsMapPage) page = data;
    bool named = path && (ts_path_has_extension(path, ".tx") || ts_path_has_extension(path, ".tj"));
    g_autofree char *full = path ? g_strconcat(path, named ? "" : ".tx", NULL) : NULL;
    if (full && !named && ts_disk_kind(full) != TS_FILE_NONE) {
        ts_toast(GTK_WIDGET(page),
                 _("That template exists. To replace it, choose it by its full name."));
    } else if (full && ts_selection_save_as_template(page->toolbox, full)) {
        ts_toolbox_choose_template(page->toolbox, full);
    } else if (full) {
        ts_explain_failure(GTK_WIDGET(page), page->toolbox->workbench,
                           _("Could Not Save the Template"));
    }
}

static void place_template_at(const char *path, gpointer data)
{
    g_autoptr(TsMapPage) page = data;
    if (path) {
        ts_toolbox_choose_template(page->toolbox, path);
    }
}

/* `value` says that one is saved. */
static TS_MAP_ACTION(choose_template)
{
    const TsToolbox *box = ts_map_page_idle_tools(page);
    const TsObject *object = ts_map_document_selected_object(box->document);
    g_autofree char *folder = ts_path_folder(TS_DOCUMENT(box->document)->path);
    g_autofree char *name =
        g_strconcat(object && *object->name ? object->name : _("object"), ".tx", NULL);
    TsFileQuestion question = {
        _("Place Template"), _("_Open"), GTK_FILE_CHOOSER_ACTION_OPEN, folder, NULL,
        _("Templates"),      "*.tx *.tj"};
    if (value) {
        question = (TsFileQuestion){_("Save as Template"),
                                    _("_Save"),
                                    GTK_FILE_CHOOSER_ACTION_SAVE,
                                    folder,
                                    g_strdelimit(name, "/", '-'),
                                    _("Templates"),
                                    "*.tx *.tj"};
    }
    ts_choose_file(page, &question, value ? save_template_at : place_template_at,
                   g_object_ref(page));
}

#define ALIGN(name, label, side)                                                                   \
    {                                                                                              \
        name, label, NULL, TS_MENU_OBJECT, 2, align, has_two, .value = TS_LINE_UP_##side,          \
                                                              .submenu = N_("Align")               \
    }

static const TsUiAction ACTIONS[] = {
    {"duplicate", N_("Duplicate Objects"), "<Control>d <Control>j", TS_MENU_OBJECT, 1, duplicate,
     has_any, .icon = "edit-copy-symbolic"},
    {"move-to-layer", N_("Move to Layer…"), NULL, TS_MENU_OBJECT, 1, move_to_layer, has_any},
    {"toggle-closed", N_("Open or Close Path"), NULL, TS_MENU_OBJECT, 1, toggle_closed, has_path},

    ALIGN("align-left", N_("Align Left Edges"), LEFT),
    ALIGN("align-centre", N_("Align Centres"), CENTRE),
    ALIGN("align-right", N_("Align Right Edges"), RIGHT),
    ALIGN("align-top", N_("Align Tops"), TOP),
    ALIGN("align-middle", N_("Align Middles"), MIDDLE),
    ALIGN("align-bottom", N_("Align Bottoms"), BOTTOM),
    {"distribute-across", N_("Distribute Horizontally"), NULL, TS_MENU_OBJECT, 2, distribute,
     has_three, .value = true, .submenu = N_("Align")},
    {"distribute-down", N_("Distribute Vertically"), NULL, TS_MENU_OBJECT, 2, distribute, has_three,
     .submenu = N_("Align")},

    {"raise-objects", N_("Raise Objects"), "bracketright", TS_MENU_OBJECT, 3, reorder, has_any,
     .value = TS_RAISE},
    {"lower-objects", N_("Lower Objects"), "bracketleft", TS_MENU_OBJECT, 3, reorder, has_any,
     .value = TS_LOWER},
    {"objects-to-top", N_("Raise Objects to Top"), "<Control>bracketright", TS_MENU_OBJECT, 3,
     reorder, has_any, .value = TS_RAISE_TO_TOP},
    {"objects-to-bottom", N_("Lower Objects to Bottom"), "<Control>bracketleft", TS_MENU_OBJECT, 3,
     reorder, has_any, .value = TS_LOWER_TO_BOTTOM},

    {"place-template", N_("Place Template from File…"), NULL, TS_MENU_OBJECT, 4, choose_template},
    {"save-template", N_("Save as Template…"), NULL, TS_MENU_OBJECT, 4, choose_template, has_one,
     .value = true},
    {"detach-template", N_("Detach from Template"), NULL, TS_MENU_OBJECT, 4, detach, has_instance},
};

void ts_map_page_add_object_actions(TsMapPage *self)
{
    ts_actions_add(ts_page_actions(TS_PAGE(self)), ACTIONS, TS_COUNT(ACTIONS), self);
}
