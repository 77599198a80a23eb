/* Making tilesets, cutting their sheets, and renumbering them. Each is over the widget's window. */
#ifndef TS_EDITOR_UI_TILESET_TILESET_DIALOGS_H
#define TS_EDITOR_UI_TILESET_TILESET_DIALOGS_H

#include "editor/document/tileset_creation.h"
#include "editor/ui/common/widgets.h"

/* Asks for the files, then for the rest. The map in front gets the tileset; without one, it opens.
 */
void ts_ask_for_new_tileset(GtkWidget *widget, TsWorkbench *workbench, TsTilesetSource source);

/* Opens a map's tileset. An embedded one has no page, so it offers to give it a file first. */
void ts_open_tileset_of(GtkWidget *widget, TsWorkbench *workbench, TsMapDocument *map,
                        TsTilesetLink *link);

void ts_ask_for_cut(GtkWidget *widget, TsWorkbench *workbench, TsTilesetDocument *document);

/* Asks about the first of a map's or a tileset's sheets that has another width than it was saved
 * with, unless that has been asked. */
void ts_offer_renumbering(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document);

/* The same for one tileset, whether or not it has been asked. */
void ts_ask_about_renumbering(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document,
                              TsTileset *tileset);

#endif
