#include "base/i18n.h"
#include "editor/tools/marquee.h"
#include "editor/tools/objects.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/map/kept_clips.h"
#include "editor/ui/map/map_page_parts.h"

typedef struct Pasting {
    GWeakRef page;
    bool in_place;
} Pasting;

static bool works_on_tiles(gpointer page)
{
    return ts_tool_paints(ts_map_page_tools(page)->kind);
}

static TS_MAP_QUESTION(has_selection)
{
    TsMapDocument *document = ts_map_page_tools(page)->document;
    return works_on_tiles(page) ? !ts_area_is_empty(ts_map_document_area(document))
                                : ts_map_document_selection(document)->len > 0;
}

static TS_MAP_ACTION(delete_selection)
{
    TsToolbox *box = ts_map_page_idle_tools(page);
    if (works_on_tiles(page)) {
        ts_cells_delete(box);
    } else if (ts_points_selected(box)) {
        ts_points_delete(box);
    } else {
        ts_selection_delete(box->document);
    }
}

/* `value` says that it is cut. */
static TS_MAP_ACTION(copy)
{
    TsToolbox *box = ts_map_page_idle_tools(page);
    g_autoptr(GBytes) clip = ts_clip_of_selection(box);
    if (!clip) {
        ts_toast(page, _("The selection holds no tiles of this layer"));
        return;
    }
    ts_clipboard_offer(gtk_widget_get_clipboard(page), clip);
    if (value && works_on_tiles(page)) {
        ts_cells_delete(box);
    } else if (value) {
        ts_selection_delete(box->document);
    }
}

static void end_pasting(Pasting *pasting, GBytes *clip)
{
    g_autoptr(TsMapPage) page = g_weak_ref_get(&pasting->page);
    if (page && !clip) {
        ts_toast(GTK_WIDGET(page), _("The clipboard holds no tiles or objects"));
    } else if (page && !ts_workbench_is_busy(page->toolbox->workbench)) {
        TsVec middle = ts_box_centre(ts_view_box(ts_viewport_view(TS_VIEWPORT(page->canvas))));
        if (!ts_clip_paste(page->toolbox, clip, pasting->in_place, middle)) {
            ts_explain_failure(GTK_WIDGET(page), page->toolbox->workbench, _("Could Not Paste"));
        }
    }
    g_weak_ref_clear(&pasting->page);
    g_free(pasting);
}

static void on_clip_read(GObject *memory, GAsyncResult *result, gpointer pasting)
{
    g_autoptr(GBytes) clip =
        g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) > 0
            ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory))
            : NULL;
    end_pasting(pasting, clip);
}

static void on_clip_offered(GObject *clipboard, GAsyncResult *result, gpointer pasting)
{
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    if (!stream) {
        end_pasting(pasting, NULL);
        return;
    }
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_clip_read, pasting);
}

/* `value` says that it goes where it came from. */
static TS_MAP_ACTION(paste)
{
    Pasting *pasting = g_new0(Pasting, 1);
    g_weak_ref_init(&pasting->page, page);
    pasting->in_place = value;
    gdk_clipboard_read_async(gtk_widget_get_clipboard(page),
                             (const char *[]){TS_CLIP_MIME_TYPE, NULL}, G_PRIORITY_DEFAULT, NULL,
                             on_clip_offered, pasting);
}

/* `value` says that it is inverted. */
static TS_MAP_ACTION(select_all)
{
    (works_on_tiles(page) ? ts_cells_select_all : ts_selection_all)(ts_map_page_idle_tools(page),
                                                                    value);
}

static TS_MAP_ACTION(select_none)
{
    TsToolbox *box = ts_map_page_idle_tools(page);
    ts_cells_select_none(box);
    ts_map_document_select(box->document, NULL, 0);
}

static bool turns_objects(const TsToolbox *box)
{
    return !ts_tool_paints(box->kind) && box->kind != TS_TOOL_TILE;
}

static TS_MAP_QUESTION(can_turn)
{
    const TsToolbox *box = ts_map_page_tools(page);
    return turns_objects(box) ? has_selection(page, 0)
                              : ts_cells_in_hand(box) || box->stamp.tiles.count > 0;
}

static TS_MAP_ACTION(turn)
{
    TsToolbox *box = ts_map_page_tools(page);
    if (turns_objects(box)) {
        ts_selection_turn(ts_map_page_idle_tools(page), (TsTurning)value);
    } else if (ts_cells_in_hand(box)) {
        ts_cells_turn(ts_map_page_idle_tools(page), (TsTurning)value);
    } else {
        ts_toolbox_turn_stamp(box, (TsTurning)value);
    }
}

static TS_MAP_ACTION(escape)
{
    ts_toolbox_escape(ts_map_page_tools(page));
}

static TS_MAP_QUESTION(is_drafting)
{
    return ts_toolbox_is_drafting(ts_map_page_tools(page));
}

static TS_MAP_ACTION(finish)
{
    ts_toolbox_finish(ts_map_page_idle_tools(page));
}

static const TsUiAction ACTIONS[] = {
    {"cut", N_("Cut"), "<Control>x", TS_MENU_EDIT, 1, copy, has_selection, .value = true},
    {"copy", N_("Copy"), "<Control>c", TS_MENU_EDIT, 1, copy, has_selection},
    {"paste", N_("Paste"), "<Control>v", TS_MENU_EDIT, 1, paste},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", TS_MENU_EDIT, 1, paste,
     .value = true},
    {"delete", N_("Delete"), "Delete BackSpace", TS_MENU_EDIT, 1, delete_selection, has_selection,
     .icon = "user-trash-symbolic"},

    {"select-all", N_("Select All"), "<Control>a", TS_MENU_EDIT, 2, select_all},
    {"select-none", N_("Select None"), "<Control><Shift>a", TS_MENU_EDIT, 2, select_none,
     has_selection},
    {"invert-selection", N_("Invert Selection"), "<Control>i", TS_MENU_EDIT, 2, select_all,
     .value = true},

    {"flip-across", N_("Flip Horizontally"), "x", TS_MENU_EDIT, 3, turn, can_turn,
     .value = TS_FLIP_ACROSS, "ts-flip-across-symbolic", N_("The stamp, or the selection")},
    {"flip-down", N_("Flip Vertically"), "y", TS_MENU_EDIT, 3, turn, can_turn,
     .value = TS_FLIP_DOWN, "ts-flip-down-symbolic", N_("The stamp, or the selection")},
    {"turn-right", N_("Rotate Right"), "z", TS_MENU_EDIT, 3, turn, can_turn, .value = TS_TURN_RIGHT,
     "ts-turn-symbolic", N_("The stamp, or the selection")},
    {"turn-left", N_("Rotate Left"), "<Shift>z", TS_MENU_EDIT, 3, turn, can_turn,
     .value = TS_TURN_LEFT},

    {"escape", N_("Cancel"), "Escape", TS_MENU_TOOLS, TS_UNLISTED, escape},
    {"finish", N_("Finish Polygon or Polyline"), "Return KP_Enter", TS_MENU_TOOLS, TS_UNLISTED,
     finish, is_drafting},
};

void ts_map_page_add_edit_actions(TsMapPage *self)
{
    ts_actions_add(ts_page_actions(TS_PAGE(self)), ACTIONS, TS_COUNT(ACTIONS), self);
}
