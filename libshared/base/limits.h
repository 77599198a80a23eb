/* What Tilestage accepts from a file. Input past a limit is refused, by name, before memory is
 * taken for it. */
#ifndef TS_BASE_LIMITS_H
#define TS_BASE_LIMITS_H

#define TS_LIMIT_FILE_BYTES ((size_t)512 * 1024 * 1024)
#define TS_LIMIT_MAP_CELLS ((uint64_t)1 << 28)
#define TS_LIMIT_OBJECTS 1000000
#define TS_LIMIT_IMAGE_SIDE 16384
#define TS_LIMIT_NESTING 256

#endif
