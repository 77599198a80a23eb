/* The cache of images and fonts, by path. What it hands out stays at its address until the cache is
 * freed, so it must outlive the maps and draw lists that use it. An unusable file is reported as
 * missing, against the `file` and `line` that named it, each time that it is asked for. */
#ifndef TS_ASSET_ASSETS_H
#define TS_ASSET_ASSETS_H

#include "asset/font.h"
#include "base/files.h"

typedef struct TsAssets TsAssets;

/* `files` must outlive the cache. */
TsAssets *ts_assets_new(const TsFiles *files);
void ts_assets_free(TsAssets *assets);

const TsFiles *ts_assets_files(const TsAssets *assets);

/* Pixels of the opaque colour `key` become transparent; 0 is no key. */
TS_NEVER_NULL const TsImage *ts_assets_image(TsAssets *assets, const char *path, uint32_t key,
                                             TsReport *report, const char *file, int line);

/* The same for an image whose bytes stand inside `file`. */
TS_NEVER_NULL const TsImage *ts_assets_embedded_image(TsAssets *assets, const TsBuffer *bytes,
                                                      uint32_t key, TsReport *report,
                                                      const char *file, int line);

/* A name by which another cache finds the same image; "" for one that is not among these. */
const char *ts_assets_image_name(const TsAssets *assets, const TsImage *image);
TS_NEVER_NULL const TsImage *ts_assets_image_named(TsAssets *assets, const char *name);

TS_NEVER_NULL const TsImage *ts_assets_placeholder(const TsAssets *assets);

/* NULL for an unusable font. */
TsFont *ts_assets_font(TsAssets *assets, const char *path, TsReport *report, const char *file,
                       int line);

/* A character that a font lacks is looked for in the fonts given here, in their order, then in the
 * standard font, then in the system's usual ones. Each is read when it is first needed. */
void ts_assets_add_fallback_font(TsAssets *assets, const char *path);

/* Those usual ones, up to a NULL. An exported game has what it needs of them in its pack. */
extern const char *const TS_SYSTEM_FONTS[];
#define TS_BORROWED_FONT ":/fonts/borrowed-%d.ttf"
enum { TS_MOST_BORROWED_FONTS = 4 };

/* See ts_font_trim. */
void ts_assets_trim_fonts(TsAssets *assets);

/* Reads an image file again, in place. False when no image came from `path`. */
bool ts_assets_reload(TsAssets *assets, const char *path, TsReport *report);

#endif
