/* The files that a game can come to use: it loads the first map, and each map that can be reached
 * from there, and notes what they read and name. A zeroed inventory is empty. */
#ifndef TS_EDITOR_EXPORT_INVENTORY_H
#define TS_EDITOR_EXPORT_INVENTORY_H

#include "design/project.h"

typedef struct TsStock {
    char *path;       /* absolute, or standard */
    bool is_anchored; /* it is named by an absolute path, which does not move with the project */
    char *file;       /* where it is first named; NULL when that is not known */
    int line;
} TsStock;

typedef struct TsInventory {
    char *folder; /* the project's, absolute */
    TS_ARRAY(TsStock) stock;
} TsInventory;

void ts_inventory_take(TsInventory *inventory, const TsProject *project);

/* Adds the real paths of those that lie beyond the project's folder, also by way of a link. */
void ts_inventory_list_outside(const TsInventory *inventory, TsStrings *paths);

/* Warns of each map that lies among the game's maps, and that nothing leads to. */
void ts_inventory_warn_of_left_maps(const TsInventory *inventory, const TsProject *project,
                                    TsReport *report);

/* Loads every map of the game, only for the errors. */
bool ts_load_whole_game(const TsFiles *files, const char *folder, TsReport *report);

void ts_inventory_free(TsInventory *inventory);

#endif
