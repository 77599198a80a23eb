/* What the files behind references.h share. Each file of the project is scanned into a list of
 * references, each of which knows the bytes that spell it, so a rewrite touches nothing else. */
#ifndef TS_EDITOR_DOCUMENT_REFERENCES_PARTS_H
#define TS_EDITOR_DOCUMENT_REFERENCES_PARTS_H

#include "editor/document/references.h"

typedef enum TsQuoting { TS_QUOTING_NONE, TS_QUOTING_XML, TS_QUOTING_JSON, TS_QUOTING_C } TsQuoting;

/* A value as it reads, and the bytes between its quotes. */
typedef struct TsSpelled {
    const char *text;
    TsSlice raw;
    TsQuoting quoting;
    int line;
    const char *label; /* of the attribute or the property, or NULL */
} TsSpelled;

typedef enum TsReferenceRole {
    TS_ROLE_USE,
    TS_ROLE_DECLARATION,
    TS_ROLE_ECHO,     /* in a translation, where it must follow the original */
    TS_ROLE_COMPOSED, /* put together from a parameter, so that it cannot be rewritten */
    TS_ROLE_MATCHED,  /* by a pattern, likewise */
} TsReferenceRole;

/* The prefab or brain whose variables a name means, and the brain that an object gives it. */
typedef struct TsHolder {
    const char *path, *brain;
} TsHolder;

typedef struct TsReference {
    TsSymbolKind kind;
    TsReferenceRole role;
    TsReferent referent;
    const char *name;     /* NULL for a file that is named by its path */
    const char *path;     /* that file, or the brain of a state */
    const char *base;     /* the file that the path is relative to */
    TsHolder holder;      /* without a path, a variable is any entity's */
    const char *original; /* the text for players in which it stands, or which it translates */
    bool is_tile_class;
    TsUsage usage;
    size_t start, end; /* in the source's text */
    TsQuoting quoting;
    bool is_chosen; /* it refers to the symbol that was asked for */
} TsReference;

typedef struct TsSource {
    const char *path;
    bool is_on_disk; /* this is what the file holds */
    bool is_hidden;  /* by unsaved edits, which are another source */
    TsBuffer text;   /* with UTF-16 turned into UTF-8 */
    TsXmlEncoding encoding;
    uint64_t digest; /* of the bytes as they were read */
    TS_ARRAY(TsReference) references;
} TsSource;

/* What the prefabs, the brains and the project declare. */
typedef struct TsGlossary {
    const TsProject *project;
    TsTable designs;      /* path to Design */
    TsTable entities;     /* a holder to its TsEntityFiles */
    TsTable file_members; /* the names of the members of Tiled's classes that hold files */
    TsVariables variables;
    TsArena arena;
} TsGlossary;

typedef struct TsEntityFiles {
    TsTable paths; /* of its prefabs, brains and scripts */
    TsVariables variables;
} TsEntityFiles;

typedef struct TsFindings {
    TsWorkbench *workbench;
    TsProject *project;
    TsSymbol symbol;
    const char *prefab; /* the name that the symbol's file gives, or NULL */
    TsGlossary glossary;
    TS_ARRAY(TsSource *) sources;
    TsTable neighbours; /* for a variable: the files of the entities that have it */
    bool is_everywhere; /* for a variable: every mention of its name means it */
    TsArena arena;
} TsFindings;

typedef struct TsScan {
    TsFindings *findings;
    TsSource *source;
    const char *start; /* of the text into which the raw slices point */
    TsHolder holder;
    const char *base;    /* the file that paths are relative to */
    const char *states;  /* the brain whose states are meant */
    const char *context; /* for showing */
    const char *original;
    TsReferenceRole role;
    bool only_paths;        /* the file belongs to another project, whose names are its own */
    const TsXmlNode *brain; /* whose parameters are meant, or NULL */
} TsScan;

/* references_glossary.c. The first takes over the tree. */
void ts_glossary_add(TsGlossary *glossary, TsXml *xml);
void ts_glossary_free(TsGlossary *glossary);
const TsEntityFiles *ts_glossary_entity(TsGlossary *glossary, TsHolder holder);
TsScope ts_glossary_scope(TsGlossary *glossary, TsHolder holder);
const TsXmlNode *ts_glossary_root(const TsGlossary *glossary, const char *path);

/* Adds a copy of each value that a parameter of that brain is given anywhere. */
void ts_glossary_arguments(const TsGlossary *glossary, const char *brain, const char *name,
                           GPtrArray *values);

/* references_spelling.c. The first adds a reference to a part of the value. */
TsReference *ts_scan_note(TsScan *scan, const TsSpelled *value, TsSlice part, TsSymbolKind kind);
TsSpelled ts_spelled_attribute(const TsXmlNode *element, const char *name);
void ts_reference_spell(const TsSource *source, const TsReference *reference, const char *text,
                        TsBuffer *out);

/* references_values.c. Each does nothing for a value without text. */
void ts_scan_path(TsScan *scan, const TsSpelled *value, TsReferent referent);
TsReference *ts_scan_name(TsScan *scan, const TsSpelled *value, TsSlice part, TsReferent referent);
void ts_scan_constant(TsScan *scan, const TsSpelled *value, const TsField *field);
void ts_scan_expression(TsScan *scan, const TsSpelled *value, TsSlice part);
void ts_scan_placeholders(TsScan *scan, const TsSpelled *value);
void ts_scan_variable(TsScan *scan, const TsSpelled *value, TsSlice part);

/* The field that a name such as `target.health` stands for, or NULL. Only the first notes it. */
const TsField *ts_scan_place(TsScan *scan, const TsSpelled *value, TsSlice part);
const TsField *ts_scan_field_of(const TsScan *scan, const char *name);

/* Past the parameter whose `$` is at `at`, or NULL. */
const char *ts_parameter_end(const TsXmlNode *brain, const char *at);

/* One for each kind of file. */
void ts_scan_design(TsScan *scan, const TsXmlNode *root);
void ts_scan_tiled(TsScan *scan, TsReport *report);
void ts_scan_script(TsScan *scan);
void ts_scan_run(TsScan *scan);
void ts_scan_rule_list(TsScan *scan);
void ts_scan_translation(TsScan *scan);

/* references_choice.c: marks the references that mean the symbol. */
void ts_findings_choose(TsFindings *findings);

/* Whether a variable of that name would be mistaken for the symbol, or the other way round. */
bool ts_findings_know_variable(const TsFindings *findings, const char *name);

/* references_renaming.c. Where a file is afterwards, to free(). */
char *ts_findings_destination(const TsFindings *findings, const char *path, const char *new_name);

/* Appends the source's new bytes. False, without any, when they would be the same. */
bool ts_findings_rewrite(const TsFindings *findings, const TsSource *source, const char *new_name,
                         TsBuffer *out);

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define TS_EACH_REFERENCE(reference, source)                                                       \
    for (TsReference *reference = (source)->references.items;                                      \
         reference && reference < (source)->references.items + (source)->references.count;         \
         reference++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
