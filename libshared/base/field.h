/* Field tables. One table describes a struct, and reading, checking, overrides, hashing, the
 * inspector and the reference pages are all derived from it:
 *
 *     {TS_NUMBER(TsBody, mass, "mass"), "1", .min = 0.001, .max = 1e6, .help = N_("...")},
 *
 * Files hold every value as text. This module reads the plain types itself, and hands the rest to
 * a resolver, which knows the names and files that they refer to. */
#ifndef TS_BASE_FIELD_H
#define TS_BASE_FIELD_H

#include "base/names.h"
#include "base/report.h"

typedef enum TsFieldType {
    /* Plain. */
    TS_FIELD_BOOL,    /* bool */
    TS_FIELD_INTEGER, /* int32_t */
    TS_FIELD_NUMBER,  /* double */
    TS_FIELD_CHOICE,  /* uint8_t, an index into `choices` */
    TS_FIELD_COLOR,   /* uint32_t, 0xAARRGGBB */
    /* Resolved. */
    TS_FIELD_TEXT,     /* const char *; never in a world */
    TS_FIELD_NAME,     /* TsName */
    TS_FIELD_NAME_SET, /* uint64_t, a bit for each name of a list */
    TS_FIELD_POINTS,   /* TsName of a polygon, written `x,y x,y ...` */
    TS_FIELD_OBJECT,   /* uint32_t, the id of an object on the map */
    TS_FIELD_WHO,      /* TsWho of design/place.h; only in brains */
    TS_FIELD_PLACE,    /* TsPlace, likewise */
    /* Never in a file: `size` bytes of 32-bit words that the simulation keeps. */
    TS_FIELD_WORDS,
} TsFieldType;

/* What a text, name or set of names refers to. Those from BRAIN on are paths, written relative to
 * the file that holds them or starting with `:/`. */
typedef enum TsReferent {
    TS_REFERS_TO_NOTHING,
    TS_REFERS_TO_PREFAB,
    TS_REFERS_TO_MATERIAL,
    TS_REFERS_TO_ACTION,
    TS_REFERS_TO_STATE,
    TS_REFERS_TO_CLIP,
    TS_REFERS_TO_TAGS,
    TS_REFERS_TO_LAYERS,
    TS_REFERS_TO_CONTROLS, /* design/controls.h */
    TS_REFERS_TO_READOUT,  /* a value of the running game, for the HUD */
    TS_REFERS_TO_DIALOGUE,
    TS_REFERS_TO_ROUTE,       /* an object that has a length */
    TS_REFERS_TO_DESTINATION, /* a TsWho that may also be `home` or `away` */
    TS_REFERS_TO_BRAIN,
    TS_REFERS_TO_SCRIPT,
    TS_REFERS_TO_SHEET,
    TS_REFERS_TO_SOUND,
    TS_REFERS_TO_MAP,
    TS_REFERS_TO_IMAGE,
    TS_REFERS_TO_FONT,
    TS_REFERS_TO_TRANSLATION,
} TsReferent;

/* What a text or name without a referent names. Any word loads, and other fields may supply it, so
 * only a check of the whole project can tell that it is misspelt. */
typedef enum TsNaming {
    TS_NAMES_NOTHING,
    TS_NAMES_SIGNAL,
    TS_NAMES_TIMER,
    TS_NAMES_EVENT, /* a signal, timer or marker, by the table's TsEventFilter */
    TS_NAMES_SOCKET,
    TS_NAMES_TILE_LAYER,
    TS_NAMES_ARRIVAL, /* an object of the map in the table's map field */
} TsNaming;

typedef struct TsField {
    const char *name;
    TsFieldType type;
    uint16_t offset, size;
    /* When not 0: a bit for each choice of the table's first field under which this one matters. */
    uint32_t only_for;
    TsReferent referent;
    const char *fallback; /* the default as a file would write it; NULL leaves zeros */
    double min, max;      /* for integers and numbers */
    const char *unit;     /* marked with N_(), like `help` */
    const char *help;
    const char *const *choices; /* ends with NULL */
    bool state;                 /* changes during play, and no file may set it */
    bool cosmetic;              /* never affects the outcome, and is not hashed */
    bool translated;            /* players read it, so the project's PO files translate it */
    bool fixed;                 /* much follows from it on loading, so no brain may change it */
    bool needed;                /* its node is of no use while all such fields are empty */
    bool as_first; /* a number that takes on the type of the place in the table's first field */
    bool gives;    /* it brings its tags or layers into being, where other fields look for them */
    bool built_in; /* its name and choices are our words, and not those of a designer */
    TsNaming names;
} TsField;

typedef struct TsSchema {
    const char *name;
    const char *help;
    const TsField *fields;
    size_t field_count;
    size_t size; /* of the struct */
} TsSchema;

/* Fails to compile unless the member has that C type. NOLINTBEGIN(bugprone-macro-parentheses) */
#define TS_MEMBER(Struct, member, name_, type_, CType, referent_)                                  \
    .name = (name_), .type = (type_),                                                              \
    .offset = _Generic(((Struct *)0)->member, CType                                                \
                       : offsetof(Struct, member)),                                                \
    .size = sizeof(CType), .built_in = true, .referent = (referent_)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Each starts an initialiser, whose next value is the default. */
#define TS_BOOL(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_BOOL, bool, 0)
#define TS_INTEGER(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_INTEGER, int32_t, 0)
#define TS_NUMBER(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_NUMBER, double, 0)
#define TS_CHOICE(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_CHOICE, uint8_t, 0)
#define TS_COLOR(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_COLOR, uint32_t, 0)
#define TS_POINTS(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_POINTS, TsName, 0)
#define TS_OBJECT(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_OBJECT, uint32_t, 0)
#define TS_TEXT(S, member, name, to)                                                               \
    TS_MEMBER(S, member, name, TS_FIELD_TEXT, const char *, TS_REFERS_TO_##to)
#define TS_NAME(S, member, name, to)                                                               \
    TS_MEMBER(S, member, name, TS_FIELD_NAME, TsName, TS_REFERS_TO_##to)
#define TS_NAME_SET(S, member, name, to)                                                           \
    TS_MEMBER(S, member, name, TS_FIELD_NAME_SET, uint64_t, TS_REFERS_TO_##to)
#define TS_WORDS(S, member, name_)                                                                 \
    .name = (name_), .type = TS_FIELD_WORDS, .offset = offsetof(S, member),                        \
    .size = sizeof(((S *)0)->member), .state = true

#define TS_SCHEMA(name, Struct, fields, help)                                                      \
    {                                                                                              \
        name, help, fields, TS_COUNT(fields), sizeof(Struct)                                       \
    }

typedef struct TsFieldReader TsFieldReader;

/* Where values come from, for messages and for relative paths. */
struct TsFieldReader {
    TsReport *report;
    const char *file;
    int line;
    const char *owner; /* such as `object 12 "gate"`, or NULL */
    const TsSchema *schema;
    /* Stores the value of a resolved type at `slot`, or reports why not. */
    bool (*resolve)(TsFieldReader *reader, const TsField *field, const char *text, void *slot);
    void *context;
};

static inline bool ts_field_is_path(const TsField *field)
{
    return field->referent >= TS_REFERS_TO_BRAIN;
}

/* How the editor shows the name of a table, of a field or of a choice, which files always spell in
 * English. They are gathered in po/terms.h. Any other word is returned as it is. */
const char *ts_term(const char *word);
const char *ts_field_label(const TsField *field);
const char *ts_field_value_label(const TsField *field, const char *value);

const TsField *ts_schema_field(const TsSchema *schema, const char *name);

/* The field of `reader->schema` that a file may set under that name. Otherwise it reports an error
 * that suggests the nearest name. */
const TsField *ts_field_named(const TsFieldReader *reader, const char *name);

/* Sets a field of `object`. A bad value is reported, and leaves the object as it was. */
bool ts_field_read(TsFieldReader *reader, const TsField *field, const char *text, void *object);

/* Sets every field of `reader->schema` that has a default. */
bool ts_field_read_defaults(TsFieldReader *reader, void *object);

/* Reports `owner: schema.field: cause`, and is false. */
bool ts_field_fail(const TsFieldReader *reader, const TsField *field, const char *format, ...)
    TS_PRINTF(3, 4);

/* Why `text` is no value for a plain field: a translated cause to free(). NULL when it is good, or
 * when only a resolver could tell. */
char *ts_field_objection(const TsField *field, const char *text);

/* The place of `text` among the field's choices, in British or American spelling, or -1. */
int ts_field_choice(const TsField *field, const char *text);

static inline bool ts_field_is_numeric(const TsField *field)
{
    return field->type <= TS_FIELD_NUMBER;
}

/* Whether a double holds its value exactly, as it does a choice, a colour or a name. */
static inline bool ts_field_is_scalar(const TsField *field)
{
    return field->type <= TS_FIELD_COLOR || field->type == TS_FIELD_NAME ||
           field->type == TS_FIELD_OBJECT;
}

/* The rest of the calls on values are for scalar fields. */
static inline double ts_field_number(const TsField *field, const void *object)
{
    const void *slot = (const char *)object + field->offset;
    if (field->type == TS_FIELD_NUMBER) {
        return *(const double *)slot;
    }
    if (field->type == TS_FIELD_INTEGER) {
        return *(const int32_t *)slot;
    }
    return field->size == 1 ? *(const uint8_t *)slot : *(const uint32_t *)slot;
}

/* The nearest value that the field can hold. Whole numbers round down, and NaN becomes 0. */
double ts_field_limit(const TsField *field, double value);
void ts_field_put(const TsField *field, void *object, double value);

/* As ts_field_read, with no object. */
bool ts_field_read_scalar(TsFieldReader *reader, const TsField *field, const char *text,
                          double *value);

/* Feeds the fields that are not cosmetic to a hash, in table order. */
uint64_t ts_schema_hash(const TsSchema *schema, const void *object, uint64_t hash);

#endif
