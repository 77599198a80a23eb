/* Files in memory, by their paths within a folder or a pack. A zeroed parcel is empty. */
#ifndef TS_EDITOR_EXPORT_PARCEL_H
#define TS_EDITOR_EXPORT_PARCEL_H

#include "base/buffer.h"
#include "base/report.h"

typedef struct TsParcelFile {
    char *path;
    TsBuffer content;
    bool executable;
} TsParcelFile;

typedef struct TsParcel {
    TS_ARRAY(TsParcelFile *) files; /* sorted */
    const char *start;              /* the path of the one that a player opens */
} TsParcel;

/* The file's content, which is empty if it is new. */
TsBuffer *ts_parcel_add(TsParcel *parcel, const char *path);

/* With the content of a file on the disk. NULL when that cannot be read. */
TsParcelFile *ts_parcel_copy(TsParcel *parcel, const char *path, const char *source,
                             TsReport *report);

TsParcelFile *ts_parcel_find(const TsParcel *parcel, const char *path);
void ts_parcel_free(TsParcel *parcel);

typedef enum TsArchiveKind { TS_ARCHIVE_TAR, TS_ARCHIVE_ZIP } TsArchiveKind;

/* Its files stand in the folder `top`, or with NULL at the top. It tells of no time and no user. */
bool ts_parcel_archive(const TsParcel *parcel, TsArchiveKind kind, const char *top, TsBuffer *out,
                       TsReport *report);

/* Whether the archive on the disk has a file of that name, in any folder. */
bool ts_archive_has(const char *path, const char *name);

#endif
