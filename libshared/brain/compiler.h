/* What the parts of the brain compiler share. */
#ifndef TS_BRAIN_COMPILER_H
#define TS_BRAIN_COMPILER_H

#include "brain/brain.h"
#include "brain/memory.h"

/* One use of a file, with its own parameters and its own names for states. */
typedef struct TsUnit TsUnit;
struct TsUnit {
    const char *file;
    const TsXmlNode *root;
    const TsUnit *user;     /* NULL for the brain's own file */
    const TsXmlNode *usage; /* the user's <use> or <machine> */
    TsTable states;
};

typedef struct TsStateSource {
    TsUnit *unit;
    const TsXmlNode *element;
} TsStateSource;

typedef struct TsCompiler {
    TsBrain *brain;
    const TsBrainHost *host;
    TS_ARRAY(TsUnit *) units;
    TsTable documents;               /* of the files that are used, by path */
    TS_ARRAY(TsStateSource) sources; /* of each state */
    const TsState *state;            /* that is being compiled */
    uint32_t size;                   /* nodes, states and files so far */
    uint32_t depth;                  /* of nodes within nodes */
    uint32_t lasting;                /* words taken from the back of the memory */
    bool good;
} TsCompiler;

#define TS_COMPLAIN(compiler, unit, element, ...)                                                  \
    ((compiler)->good =                                                                            \
         ts_fail((compiler)->host->reader.report, (unit)->file, (element)->line, __VA_ARGS__))

/* Runs the statement that follows for each child that is not disabled. `parent` may be NULL.
 * NOLINTBEGIN(bugprone-macro-parentheses) */
#define TS_EACH_ENABLED(child, parent)                                                             \
    for (const TsXmlNode *child = ts_first_enabled((parent) ? (parent)->first : NULL); child;      \
         child = ts_first_enabled(child->next))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline const TsXmlNode *ts_first_enabled(const TsXmlNode *element)
{
    while (element && !ts_brain_is_enabled(element)) {
        element = element->next;
    }
    return element;
}

static inline bool ts_element_is(const TsXmlNode *element, const char *name)
{
    return ts_equal(element->name, name);
}

/* compile_units.c */
TsUnit *ts_unit_new(TsCompiler *compiler, const TsXmlNode *root, const char *file);

/* The file that an element's `source` names. NULL when it cannot be used. */
TsUnit *ts_unit_include(TsCompiler *compiler, const TsUnit *user, const TsXmlNode *usage);

/* Counts one more element. False past the limit. */
bool ts_compiler_grow(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element);

/* The first of so many words that last. */
uint16_t ts_compiler_reserve(TsCompiler *compiler, uint32_t words);

/* Text with its parameters filled in, and the place where it was written. */
typedef struct TsSpelling {
    char *text; /* to free() */
    const char *file;
    int line;
} TsSpelling;

/* `is_number` puts parentheses around parameters within a longer text. */
TsSpelling ts_unit_spell(const TsUnit *unit, const char *text, int line, bool is_number);

/* compile_fields.c. Fills the node's settings and bindings, and gives it its id. */
void ts_compile_fields(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                       TsNode *node);

/* compile_nodes.c. Their words start at `*word`, which is raised past them. */
typedef struct TsNodeList {
    TsNodeRole most; /* higher roles are errors */
    bool together;   /* they run at once, and cannot share words */
} TsNodeList;

TsNodes ts_compile_nodes(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *parent,
                         TsNodeList list, uint32_t *word);

/* One node that runs the element's children in turn. */
TsNodes ts_compile_as_sequence(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *parent,
                               uint32_t *word);

size_t ts_count_children(const TsXmlNode *parent);

/* plan.c */
void ts_brain_plan(TsBrain *brain);
void ts_brain_warn_of_unreachable(const TsBrain *brain, TsReport *report);

#endif
