/* How a file stores a tile layer's cells: as one block or as chunks, each in the layer's encoding.
 * A layer keeps what was read as its `stored`; to write it, the writer plans a fresh TsCellData
 * whose blocks still point at their source text. */
#ifndef TS_MAP_CELL_DATA_H
#define TS_MAP_CELL_DATA_H

#include "base/xml.h"
#include "map/packing.h"
#include "map/schema.h"

typedef enum TsNotation { TS_NOTATION_XML, TS_NOTATION_CSV, TS_NOTATION_BASE64 } TsNotation;

typedef struct TsCellBlock {
    TsOrigin origin;
    TsRect rect;
    TsSlice text;         /* decoded; empty when the block is new */
    const TsXmlNode *xml; /* the element whose content it was */
    bool blank;           /* it was read as holding no tile */
    bool omitted;         /* it was read without any content */

    /* In a plan */
    const TsLayer *layer;
    bool fits_source; /* the source has the size and encoding that it is to be written with */
} TsCellBlock;

typedef struct TsCellData {
    TsOrigin origin;
    TsNotation notation;
    TsPacking packing;
    TsCellEncoding encoding; /* those two together */
    TsRect bounds;           /* JSON states those of an infinite layer, as its start and its size */
    TsRect used;             /* of the cells as they were read */
    bool chunked;
    TsCellBlock whole;
    TS_LIST(TsCellBlock) chunks;
} TsCellData;

/* How new text is laid out. */
typedef struct TsCellLayout {
    bool spaced;         /* a space follows each comma within a row */
    const char *row_end; /* between rows */
} TsCellLayout;

static inline size_t ts_cell_count(TsRect rect)
{
    return (size_t)rect.width * (size_t)rect.height;
}

/* Whether a map that has `count` cells may have those of `rect` too. */
bool ts_cell_count_fits(uint64_t count, TsRect rect);

/* Fills the layer's cells and encoding from its `stored`. */
bool ts_cell_data_read(TsLoader *loader, TsLayer *layer);

/* Fills an empty buffer with `count` gids. Returns NULL, or the translated cause. */
const char *ts_cell_data_unpack(TsPacker *packer, TsPacking packing, TsSlice text, size_t count,
                                TsBuffer *gids);

/* Between little-endian gids and the machine's. */
void ts_cell_data_swap(uint32_t *gids, size_t count);

/* Takes the next number of CSV text, with what divides it from the one before. Returns where its
 * digits start, or NULL, with `*at` on the fault or at `end`, when there is none. */
const char *ts_cell_data_scan(const char **at, const char *end, bool first, uint32_t *gid);

/* The gid of a <tile>. */
bool ts_cell_data_tile(const TsXmlNode *tile, uint32_t *gid);

/* The rest serves the writers, and takes blocks of a plan. */

/* Whether CSV or base64 `text` still says what the cells are. */
bool ts_cell_block_is_unchanged(TsWriter *writer, const TsCellBlock *block);

/* Appends `source`, which is the block's CSV text, with only the changed numbers respelled. */
void ts_cell_block_patch(const TsCellBlock *block, TsSlice source, TsBuffer *out);

void ts_cell_block_append_csv(const TsCellBlock *block, TsCellLayout layout, TsBuffer *out);
void ts_cell_block_append_base64(TsWriter *writer, const TsCellBlock *block, TsBuffer *out);

#endif
