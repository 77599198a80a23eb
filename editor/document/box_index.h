/* Finds which of many numbered boxes touch another. Boxes that lie near each other are packed into
 * blocks, so a search reads the blocks' bounds and then only a few of them. A zeroed index is
 * empty. */
#ifndef TS_EDITOR_DOCUMENT_BOX_INDEX_H
#define TS_EDITOR_DOCUMENT_BOX_INDEX_H

#include "base/array.h"
#include "base/maths.h"

typedef struct TsPackedBox {
    TsBox box;
    uint32_t number;
} TsPackedBox;

typedef TS_ARRAY(uint32_t) TsBoxNumbers;

typedef struct TsBoxIndex {
    TS_ARRAY(TsPackedBox) boxes;
    TsBoxNumbers places; /* of each number among the boxes */
    TS_ARRAY(TsBox) blocks;
} TsBoxIndex;

/* Leaves the index empty and usable. */
void ts_box_index_free(TsBoxIndex *index);

/* The boxes are numbered from 0 as they are added. Pack them before searching. */
void ts_box_index_add(TsBoxIndex *index, TsBox box);
void ts_box_index_pack(TsBoxIndex *index);

/* It stays in its block, which grows: right for a few moves, and slow after very many. */
void ts_box_index_move(TsBoxIndex *index, uint32_t number, TsBox box);

/* Appends the numbers, in rising order. */
void ts_box_index_find(const TsBoxIndex *index, TsBox box, TsBoxNumbers *found);

#endif
