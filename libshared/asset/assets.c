#include "asset/assets.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"

/* An image's name starts with its key colour. */
enum { KEY_DIGITS = 8 };

typedef struct Asset {
    char *path; /* absolute; NULL for an embedded image */
    uint32_t key;
    char *failure;
    TsImage image; /* of a font, its atlas */
    TsFont *font;
} Asset;

typedef struct Fallback {
    char *path;
    TsFont *font;
    bool tried;
} Fallback;

/* Alphabets first, since those fonts are small. */
const char *const TS_SYSTEM_FONTS[] = {
#ifdef _WIN32
    "C:/Windows/Fonts/segoeui.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/msjh.ttc",
    "C:/Windows/Fonts/simsun.ttc",
    "C:/Windows/Fonts/malgun.ttf",
#else
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
#endif
    NULL,
};

struct TsAssets {
    const TsFiles *files;
    TsTable images, fonts;
    TS_ARRAY(Fallback) fallbacks;
    size_t own_fallbacks; /* those that come before the usual ones */
    TsImage placeholder;
    uint32_t last_id;
};

TsAssets *ts_assets_new(const TsFiles *files)
{
    TsAssets *assets = TS_NEW(TsAssets);
    assets->files = files;
    ts_image_init_placeholder(&assets->placeholder);
    ts_array_push(&assets->fallbacks, (Fallback){ts_strdup(TS_DEFAULT_FONT)});
    for (int i = 0; i < TS_MOST_BORROWED_FONTS; i++) {
        ts_array_push(&assets->fallbacks, (Fallback){ts_format(TS_BORROWED_FONT, i + 1)});
    }
    for (const char *const *path = TS_SYSTEM_FONTS; *path; path++) {
        ts_array_push(&assets->fallbacks, (Fallback){ts_strdup(*path)});
    }
    return assets;
}

static void free_asset(void *value)
{
    Asset *asset = value;
    ts_font_free(asset->font);
    ts_image_release(&asset->image);
    free(asset->path);
    free(asset->failure);
    free(asset);
}

void ts_assets_free(TsAssets *assets)
{
    if (assets) {
        ts_table_free(&assets->images, free_asset);
        ts_table_free(&assets->fonts, free_asset);
        for (size_t i = 0; i < assets->fallbacks.count; i++) {
            free(assets->fallbacks.items[i].path);
        }
        ts_array_free(&assets->fallbacks);
        ts_image_release(&assets->placeholder);
        free(assets);
    }
}

const TsFiles *ts_assets_files(const TsAssets *assets)
{
    return assets->files;
}

const TsImage *ts_assets_placeholder(const TsAssets *assets)
{
    return &assets->placeholder;
}

static Asset *add_asset(TsAssets *assets, TsTable *table, const char *name)
{
    Asset *asset = TS_NEW(Asset);
    asset->image.id = ++assets->last_id;
    ts_table_set(table, name, asset);
    return asset;
}

/* `failure` is why there are no `bytes`, or NULL. */
static void decode(Asset *asset, const TsBuffer *bytes, const char *failure)
{
    TsImage *image = &asset->image;
    ts_image_release(image);
    image->revision++;
    free(asset->failure);
    asset->failure =
        ts_strdup(failure ? failure : ts_image_decode(image, bytes->data, bytes->size));
    if (asset->failure) {
        ts_image_init_placeholder(image);
        return;
    }
    size_t count = asset->key ? (size_t)image->width * (size_t)image->height : 0;
    for (size_t i = 0; i < count; i++) {
        image->pixels[i] = image->pixels[i] == asset->key ? 0 : image->pixels[i];
    }
}

static void read_image(const TsAssets *assets, Asset *asset)
{
    TsBuffer bytes = {0};
    const char *failure = ts_files_try_read(assets->files, asset->path, &bytes);
    decode(asset, &bytes, failure);
    ts_buffer_free(&bytes);
}

const TsImage *ts_assets_image(TsAssets *assets, const char *path, uint32_t key, TsReport *report,
                               const char *file, int line)
{
    char *absolute = ts_disk_absolute(path);
    char *name = ts_format("%08" PRIx32 "%s", key, absolute);
    Asset *asset = ts_table_get(&assets->images, name);
    if (!asset) {
        asset = add_asset(assets, &assets->images, name);
        asset->path = ts_strdup(absolute);
        asset->key = key;
        read_image(assets, asset);
    }
    if (asset->failure) {
        ts_missing(report, file, line, _("cannot use the image \"%s\": %s"), path, asset->failure);
    }
    free(name);
    free(absolute);
    return &asset->image;
}

const TsImage *ts_assets_embedded_image(TsAssets *assets, const TsBuffer *bytes, uint32_t key,
                                        TsReport *report, const char *file, int line)
{
    uint64_t digest = ts_hash_bytes(TS_HASH_SEED, ts_buffer_text(bytes), bytes->size);
    char *name = ts_format("%08" PRIx32 "#%" PRIx64, key, digest);
    Asset *asset = ts_table_get(&assets->images, name);
    if (!asset) {
        asset = add_asset(assets, &assets->images, name);
        asset->key = key;
        decode(asset, bytes, NULL);
    }
    if (asset->failure) {
        ts_missing(report, file, line, _("cannot use the embedded image: %s"), asset->failure);
    }
    free(name);
    return &asset->image;
}

const char *ts_assets_image_name(const TsAssets *assets, const TsImage *image)
{
    for (size_t i = 0; i < assets->images.entries.count; i++) {
        if (&((const Asset *)assets->images.entries.items[i].value)->image == image) {
            return assets->images.entries.items[i].key;
        }
    }
    return "";
}

const TsImage *ts_assets_image_named(TsAssets *assets, const char *name)
{
    const Asset *asset = ts_table_get(&assets->images, name);
    char digits[KEY_DIGITS + 1] = "";
    uint32_t key = 0;
    ts_copy(digits, name, strlen(name) > KEY_DIGITS ? KEY_DIGITS : 0);
    if (asset || !ts_parse_color(digits, &key) || name[KEY_DIGITS] == '#') {
        return asset ? &asset->image : &assets->placeholder;
    }
    return ts_assets_image(assets, name + KEY_DIGITS, key, NULL, NULL, 0);
}

void ts_assets_add_fallback_font(TsAssets *assets, const char *path)
{
    ts_array_insert(&assets->fallbacks, assets->own_fallbacks, (Fallback){ts_strdup(path)});
    assets->own_fallbacks++;
}

static TsFont *find_fallback(uint32_t character, void *context)
{
    TsAssets *assets = context;
    for (size_t i = 0; i < assets->fallbacks.count; i++) {
        Fallback *fallback = &assets->fallbacks.items[i];
        if (!fallback->tried) {
            fallback->tried = true;
            fallback->font = ts_assets_font(assets, fallback->path, NULL, NULL, 0);
        }
        if (fallback->font && ts_font_has(fallback->font, character)) {
            return fallback->font;
        }
    }
    return NULL;
}

void ts_assets_trim_fonts(TsAssets *assets)
{
    for (size_t i = 0; i < assets->fonts.entries.count; i++) {
        const Asset *asset = assets->fonts.entries.items[i].value;
        if (asset->font) {
            ts_font_trim(asset->font);
        }
    }
}

TsFont *ts_assets_font(TsAssets *assets, const char *path, TsReport *report, const char *file,
                       int line)
{
    char *absolute = ts_disk_absolute(path);
    Asset *asset = ts_table_get(&assets->fonts, absolute);
    if (!asset) {
        asset = add_asset(assets, &assets->fonts, absolute);
        TsBuffer bytes = {0};
        const char *failure = ts_files_try_read(assets->files, path, &bytes);
        asset->font = failure ? NULL : ts_font_new(&bytes, &asset->image);
        if (asset->font) {
            ts_font_fall_back(asset->font, find_fallback, assets);
        } else {
            asset->failure = ts_strdup(failure ? failure : _("it is damaged, or is not scalable"));
        }
    }
    if (asset->failure) {
        ts_missing(report, file, line, _("cannot use the font \"%s\": %s"), path, asset->failure);
    }
    free(absolute);
    return asset->font;
}

bool ts_assets_reload(TsAssets *assets, const char *path, TsReport *report)
{
    char *absolute = ts_disk_absolute(path);
    bool known = false;
    for (size_t i = 0; i < assets->images.entries.count; i++) {
        Asset *asset = assets->images.entries.items[i].value;
        if (ts_equal(asset->path, absolute)) {
            known = true;
            read_image(assets, asset);
            ts_assets_image(assets, path, asset->key, report, path, 0);
        }
    }
    free(absolute);
    return known;
}
