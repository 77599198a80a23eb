/* Reads the cells of a tile layer. */
#include "map/cell_data.h"

#include "base/bytes.h"
#include "base/i18n.h"
#include "base/limits.h"
#include "base/number.h"
#include "map/loader.h"

bool ts_cell_count_fits(uint64_t count, TsRect rect)
{
    return rect.width <= (int64_t)TS_LIMIT_MAP_CELLS &&
           rect.height <= (int64_t)TS_LIMIT_MAP_CELLS &&
           count + (uint64_t)rect.width * (uint64_t)rect.height <= TS_LIMIT_MAP_CELLS;
}

static const char *past_space(const char *at, const char *end)
{
    while (at < end && ts_is_space(*at)) {
        at++;
    }
    return at;
}

const char *ts_cell_data_scan(const char **at, const char *end, bool first, uint32_t *gid)
{
    const char *start = *at;
    if (!first) {
        start = *at = past_space(start, end);
        if (start == end || *start++ != ',') {
            return NULL;
        }
    }
    start = *at = past_space(start, end);
    bool negative = start < end && *start == '-'; /* as programs with signed numbers write flips */
    const char *next = start + negative;
    uint64_t value = 0;
    for (; next < end && ts_is_digit(*next) && value <= UINT32_MAX; next++) {
        value = value * 10 + (uint64_t)(*next - '0');
    }
    if (next == start + negative || value > UINT32_MAX) {
        return NULL;
    }
    *gid = (uint32_t)(negative ? 0 - value : value);
    *at = next;
    return start;
}

const char *ts_cell_data_unpack(TsPacker *packer, TsPacking packing, TsSlice text, size_t count,
                                TsBuffer *gids)
{
    TsBuffer packed = {0};
    const char *cause = ts_base64_decode(text, &packed) ? NULL : _("the data is not base64");
    if (!cause) {
        cause = packed.failed
                    ? _("out of memory")
                    : ts_unpack_bytes(packer, packing, (TsSlice){packed.data, packed.size},
                                      count * sizeof(uint32_t), gids);
    }
    ts_buffer_free(&packed);
    if (!cause) {
        ts_cell_data_swap((void *)gids->data, count);
    }
    return cause;
}

void ts_cell_data_swap(uint32_t *gids, size_t count)
{
    const uint32_t probe = 1;
    for (size_t i = 0; ts_bytes_get(&probe, 1) != 1 && i < count; i++) {
        gids[i] = (uint32_t)ts_bytes_get(&gids[i], sizeof *gids);
    }
}

bool ts_cell_data_tile(const TsXmlNode *tile, uint32_t *gid)
{
    const char *text = ts_xml_get(tile, "gid");
    int64_t value = 0;
    bool valid = !text || !*text ||
                 (ts_parse_integer(text, &value) && value >= INT32_MIN && value <= UINT32_MAX);
    *gid = (uint32_t)value;
    return valid;
}

/* One block being read. */
typedef struct Reading {
    TsLoader *loader;
    const TsLayer *layer;
    const TsCellBlock *block;
    TsPacker packer;
    TsBuffer gids;
} Reading;

static bool refuse(const Reading *reading, int line, const char *cause)
{
    return ts_refuse(reading->loader, line, _("layer \"%s\": %s"), reading->layer->name, cause);
}

static bool refuse_count(const Reading *reading, int line, bool too_many)
{
    return refuse(reading, line,
                  too_many ? _("the data holds more cells than its width and height declare")
                           : _("the data holds fewer cells than its width and height declare"));
}

static bool read_csv(Reading *reading, size_t count)
{
    TsSlice text = reading->block->text;
    size_t most = count < text.size / 2 + 1 ? count : text.size / 2 + 1;
    uint32_t *gids = (void *)ts_buffer_reserve(&reading->gids, most * sizeof *gids);
    if (!gids) {
        return refuse(reading, reading->block->origin.line, _("out of memory"));
    }
    const char *at = text.data;
    const char *end = at + text.size;
    size_t done = 0;
    while (done < most && ts_cell_data_scan(&at, end, !done, &gids[done])) {
        done++;
    }
    uint32_t extra = 0;
    bool too_many = done == count && ts_cell_data_scan(&at, end, !done, &extra);
    if (done == count && !too_many && at == end) {
        return true;
    }
    int line = reading->block->origin.line;
    for (const char *counted = text.data; counted < at; counted++) {
        line += *counted == '\n';
    }
    if (too_many || past_space(at, end) == end) {
        return refuse_count(reading, line, too_many);
    }
    return refuse(reading, line, _("expected tile numbers of at most 32 bits, divided by commas"));
}

static bool read_tiles(Reading *reading, size_t count)
{
    int line = reading->block->origin.line;
    const TsXmlNode *tile = reading->block->xml ? reading->block->xml->first : NULL;
    for (; tile; tile = tile->next) {
        uint32_t gid = 0;
        if (ts_equal(tile->name, "tile")) {
            if (!ts_cell_data_tile(tile, &gid)) {
                return refuse(reading, tile->line, _("a gid must be a number of at most 32 bits"));
            }
            ts_buffer_append(&reading->gids, &gid, sizeof gid);
        }
    }
    if (reading->gids.failed) {
        return refuse(reading, line, _("out of memory"));
    }
    size_t found = reading->gids.size / sizeof(uint32_t);
    return found == count || refuse_count(reading, line, found > count);
}

static bool read_gids(Reading *reading, size_t count)
{
    const TsCellData *data = reading->layer->stored;
    if (data->notation == TS_NOTATION_BASE64) {
        const char *cause = ts_cell_data_unpack(&reading->packer, data->packing,
                                                reading->block->text, count, &reading->gids);
        return !cause || refuse(reading, reading->block->origin.line, cause);
    }
    return data->notation == TS_NOTATION_CSV ? read_csv(reading, count)
                                             : read_tiles(reading, count);
}

static bool is_near(int32_t start, int32_t length)
{
    return start >= -TS_FARTHEST_CELL && (int64_t)start + length <= TS_FARTHEST_CELL;
}

static bool admit(const Reading *reading, TsRect rect, int line)
{
    if (!ts_cell_count_fits(reading->loader->cell_count, rect)) {
        return refuse(reading, line, _("the map has more cells than the limit of 268,435,456"));
    }
    if (!is_near(rect.x, rect.width) || !is_near(rect.y, rect.height)) {
        return refuse(reading, line,
                      _("cells lie beyond the limit of 536,870,912 from the origin"));
    }
    reading->loader->cell_count += ts_cell_count(rect);
    return true;
}

/* Text beside an element is not decoded, and passing over it would lose cells in silence. */
static bool has_stray_text(const TsXmlNode *node)
{
    for (const TsXmlNode *child = node ? node->first : NULL; child; child = child->next) {
        const char *after = child->next ? child->next->lead.data : node->tail.data;
        if (*ts_skip_space(child->lead.data) != '<' || *ts_skip_space(after) != '<') {
            return true;
        }
    }
    return false;
}

static bool read_block(Reading *reading, TsCellBlock *block, TsCells *cells)
{
    reading->block = block;
    block->omitted =
        ts_slice_is_blank(block->text) && !(block->xml && ts_xml_child(block->xml, "tile"));
    block->blank = true;
    bool beside_chunks = block == &reading->layer->stored->whole && reading->layer->stored->chunked;
    if (has_stray_text(block->xml) || (beside_chunks && !block->omitted)) {
        return refuse(reading, block->origin.line,
                      _("the data mixes cells with chunks or other elements"));
    }
    if (block->omitted) {
        return true;
    }
    size_t count = ts_cell_count(block->rect);
    ts_buffer_truncate(&reading->gids, 0);
    if (!admit(reading, block->rect, block->origin.line) || !read_gids(reading, count)) {
        return false;
    }
    const uint32_t *gids = (const void *)reading->gids.data;
    for (size_t i = 0; block->blank && i < count; i++) {
        block->blank = !gids[i];
    }
    return ts_cells_set_rect(cells, block->rect, gids) ||
           refuse(reading, block->origin.line, _("out of memory"));
}

static TsCellEncoding encoding_of(const TsCellData *data)
{
    if (data->notation == TS_NOTATION_BASE64) {
        return (TsCellEncoding)(TS_CELLS_BASE64 + data->packing);
    }
    return data->notation == TS_NOTATION_CSV ? TS_CELLS_CSV : TS_CELLS_XML;
}

bool ts_cell_data_read(TsLoader *loader, TsLayer *layer)
{
    TsCellData *data = layer->stored;
    if (!data) {
        return true;
    }
    if (loader->file->xml && !(data->origin.spelled & 1)) {
        data->notation = TS_NOTATION_XML; /* the formats differ in this default */
    }
    layer->encoding = data->encoding = encoding_of(data);
    data->chunked = data->chunks.count > 0;
    data->bounds.width = layer->width;
    data->bounds.height = layer->height;
    data->whole.rect = data->bounds;
    Reading reading = {.loader = loader, .layer = layer};
    bool read = read_block(&reading, &data->whole, &layer->cells);
    for (size_t i = 0; read && i < data->chunks.count; i++) {
        TsCellBlock *chunk = data->chunks.items[i];
        read = read_block(&reading, chunk, &layer->cells) &&
               (!chunk->omitted || admit(&reading, chunk->rect, chunk->origin.line));
    }
    data->used = data->chunked ? ts_cells_used(&layer->cells) : (TsRect){0};
    ts_packer_free(&reading.packer);
    ts_buffer_free(&reading.gids);
    return read;
}
