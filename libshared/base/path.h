/* Paths as text: nothing here looks at the disk. Results use `/`, hold no needless `.` or `..`, and
 * are the caller's to free(). A path that starts with `:/` names one of the standard files. */
#ifndef TS_BASE_PATH_H
#define TS_BASE_PATH_H

#include <stdbool.h>

#define TS_STANDARD_ROOT ":/"

bool ts_path_is_absolute(const char *path);
bool ts_path_is_standard(const char *path);

/* Also turns backslashes into slashes. An empty path gives ".". */
char *ts_path_clean(const char *path);

/* `path` as seen from `folder`. An absolute `path` stands alone. */
char *ts_path_join(const char *folder, const char *path);

/* Where a `reference` written in `file` leads. */
char *ts_path_resolve(const char *file, const char *reference);

char *ts_path_folder(const char *path);

/* The way from `folder` to `path`. Both must be absolute, or relative to the same place. Where
 * there is no way, as between two drives, it is `path` itself. */
char *ts_path_relative(const char *folder, const char *path);

/* The last part without its extension. */
char *ts_path_stem(const char *path);

/* These point into `path`. The extension includes its dot, and is "" when there is none. */
const char *ts_path_name(const char *path);
const char *ts_path_extension(const char *path);

/* `extension` includes its dot. Letter case is ignored. */
bool ts_path_has_extension(const char *path, const char *extension);

/* What follows `folder` in `path`, both clean: "" for the folder itself, NULL for a path outside.
 */
const char *ts_path_inside(const char *folder, const char *path);

#endif
