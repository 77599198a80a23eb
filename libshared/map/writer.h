/* What the XML and JSON writers share. Each walks the model beside the tree that it was read from.
 * Where a value still equals what its source says, the source's bytes are reused; anything else is
 * written as Tiled writes it. */
#ifndef TS_MAP_WRITER_H
#define TS_MAP_WRITER_H

#include "map/packing.h"
#include "map/schema.h"

struct TsWriter {
    const TsTiledFile *file;
    const TsMap *map; /* NULL in other files */
    TsBuffer *out;
    bool json;
    bool keeps_source;            /* the file was read in the format that is being written */
    const char *fault;            /* why the result must not be saved, translated */
    const TsProperty *untyped;    /* a member of an unknown class, whose type JSON cannot tell */
    const atomic_bool *cancelled; /* may be NULL */
    const char *newline;
    char *old_folder, *new_folder; /* both NULL when they are the same */
    TsPacker packer;
    TsArena scratch;
    TsBuffer text; /* for a value on its way out */
};

void ts_write_xml(TsWriter *writer, const TsElement *element);
void ts_write_json(TsWriter *writer, const TsElement *element);

/* Once the save is cancelled, this fails the output, which makes the rest quick. */
void ts_writer_heed(TsWriter *writer);

/* Notes a fault when something at `depth`, counted from 0, could not be read again. */
void ts_writer_reach(TsWriter *writer, int depth);

/* The TsXmlNode or TsJson of a part with an origin, or NULL when there is none to reuse. */
const void *ts_writer_source(const TsWriter *writer, const void *part);

/* The value to write, which for a path depends on the folder. It may lie in `room`. */
const void *ts_writer_value(TsWriter *writer, const TsMember *member, const void *part,
                            TsMemberValue *room);

/* Whether the source's `text` still gives the value to write. */
bool ts_writer_is_spelled(TsWriter *writer, const TsElement *element, const TsMember *member,
                          const void *part, const char *text);

/* Whether a reader that did not find the value, part or shape would come to something else. */
bool ts_writer_must_state(const TsElement *element, const TsMember *member, const void *part);

/* Whether a value or list belongs in a new element: it must be stated, or Tiled always states it.
 */
bool ts_writer_would_state(const TsWriter *writer, const TsElement *element, const TsMember *member,
                           const void *part);

/* Whether to write a member that `source`, which may be NULL, does not have. */
bool ts_writer_adds(const TsWriter *writer, const TsElement *element, const TsMember *member,
                    const void *part, const void *source);

const void *ts_prepare_map(TsWriter *writer, const void *part);
const void *ts_prepare_tile_layer(TsWriter *writer, const void *part);

#endif
