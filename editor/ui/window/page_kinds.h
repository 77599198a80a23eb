/* Which page edits which kind of file. A new kind is one entry in this module's table. */
#ifndef TS_EDITOR_UI_WINDOW_PAGE_KINDS_H
#define TS_EDITOR_UI_WINDOW_PAGE_KINDS_H

#include "editor/ui/common/page.h"

TsPage *ts_page_for(TsWorkbench *workbench, TsDocument *document);

const char *ts_file_icon(const char *path);

/* The paths of all that can be opened: the project's files, the open ones, and last the standard
 * prefabs and brains. */
GPtrArray *ts_files_with_pages(TsWorkbench *workbench);

/* The same, and the project's images, sounds, fonts and translations. */
GPtrArray *ts_files_to_list(TsWorkbench *workbench);

#endif
