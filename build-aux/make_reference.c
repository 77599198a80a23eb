/* Prints docs/reference.md, from the field tables. `./dev format` rewrites that page, and a test
 * fails while it is stale. */
#include "base/number.h"
#include "design/brain_file.h"
#include "design/place.h"
#include "design/project_sections.h"
#include "design/variable.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

static void print_text(const char *text)
{
    for (; text && *text; text++) {
        printf(*text == '<' || *text == '|' ? "\\%c" : "%c", *text);
    }
}

static void print_values(const TsField *field)
{
    static const char *const REFERENTS[] = {
        "text",       "prefab",     "material", "action",       "state",      "clip",
        "tags",       "layers",     "controls", "value",        "dialogue",   "",
        "",           "brain file", "Lua file", "tileset file", "sound file", "map file",
        "image file", "font file",  "PO file"};
    switch (field->choices ? TS_FIELD_CHOICE : field->type) {
    case TS_FIELD_BOOL:
        printf("true, false");
        break;
    case TS_FIELD_CHOICE:
        for (const char *const *choice = field->choices; choice && *choice; choice++) {
            printf("%s%s", *choice, choice[1] ? ", " : "");
        }
        break;
    case TS_FIELD_COLOR:
        printf("colour");
        break;
    case TS_FIELD_POINTS:
        printf("points");
        break;
    case TS_FIELD_OBJECT:
        printf("object");
        break;
    case TS_FIELD_WHO:
        printf(field->referent ? "where" : "who");
        break;
    case TS_FIELD_PLACE:
        printf("variable or field");
        break;
    case TS_FIELD_TEXT:
    case TS_FIELD_NAME:
    case TS_FIELD_NAME_SET:
        printf("%s", REFERENTS[field->referent]);
        break;
    default:
        if (field->min < field->max && field->max < 1e10) {
            printf("%s to %s", ts_number_text(field->min).text, ts_number_text(field->max).text);
        }
        printf("%s%s", field->unit ? " " : "", field->unit ? field->unit : "");
    }
}

static const char *default_of(const TsField *field)
{
    if (field->state) {
        return ts_place_is_writable(&(TsPlace){.field = field}) ? "set in play" : "read only";
    }
    return field->fallback ? field->fallback : "";
}

static void print_field(const TsSchema *schema, const TsField *field)
{
    printf("| `%s` | ", field->name);
    print_values(field);
    printf(" | %s | ", default_of(field));
    const char *before = "For ";
    for (uint32_t i = 0; field->only_for >> i; i++) {
        if (field->only_for >> i & 1) {
            printf("%s`%s`%s", before, schema->fields[0].choices[i],
                   field->only_for >> i == 1 ? ": " : "");
            before = ", ";
        }
    }
    print_text(field->help);
    printf(" |\n");
}

static void print_schema(const TsSchema *schema, const char *remark)
{
    printf("\n### %s\n\n%s", schema->name, remark);
    print_text(schema->help);
    printf("\n");
    const char *heading = "\n| Field | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (size_t i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].help) {
            printf("%s", heading);
            heading = "";
            print_field(schema, &schema->fields[i]);
        }
    }
}

/* A screen holds the same widgets as the HUD, which come first. */
static void print_sections(const TsSection *const *sections, const TsSection *around)
{
    for (; sections && *sections; sections++) {
        if (around != &TS_SCREEN_SECTION || !(*sections)->initial) {
            char *remark = around ? ts_format("In `%s`. ", around->schema.name) : ts_strdup("");
            print_schema(&(*sections)->schema, remark);
            free(remark);
        }
        print_sections((*sections)->children, *sections);
    }
}

static void print_components(bool internal, bool single)
{
    for (size_t i = 0; i < TS_VOCABULARY.component_count; i++) {
        const TsComponentKind *kind = TS_VOCABULARY.components[i];
        if (kind->internal == internal && kind->single == single && kind->schema.help) {
            print_schema(&kind->schema, "");
        }
    }
}

int main(void)
{
    static const char *const ROLES[] = {"Condition. ", "Action. ", "Task. "};
    printf(
        "# Reference\n\nEvery element of project, prefab and brain files, generated from the "
        "field tables.\n[prefabs.md](prefabs.md) explains the files.\n\n"
        "No file gives a value to a field whose default is *read only* or *set in play*: the game "
        "keeps it.\nA brain can change the second kind, with `set` or `add`.\n\n## Project\n");
    print_sections(TS_PROJECT_SECTIONS, NULL);
    print_schema(&TS_VARIABLE_SCHEMA, "");
    print_schema(&TS_DIALOGUE_SCHEMA, "");
    printf("\n## Components\n");
    print_components(false, false);
    print_schema(&TS_CHILD_SCHEMA, "");
    printf("\n## What else an entity has\n\nBrains use these. No prefab names them.\n");
    print_components(true, false);
    printf("\n## What a world has once\n\nAny brain reads these. A map's property such as "
           "`camera.lag` or `music.source` sets one.\n");
    print_components(true, true);
    printf("\n## Brains\n\n[behaviours.md](behaviours.md) explains them, and what *who* and "
           "*where* can be.\n");
    print_schema(&TS_MACHINE_SCHEMA, "");
    print_schema(&TS_TRANSITION_SCHEMA, "");
    print_schema(&TS_PARAMETER_SCHEMA, "");
    print_schema(&TS_WITH_SCHEMA, "");
    for (size_t group = 0; group < TS_VOCABULARY.node_group_count; group++) {
        const TsNodeGroup *nodes = TS_VOCABULARY.node_groups[group];
        printf("\n## Nodes: %s\n", nodes->title);
        for (size_t i = 0; i < nodes->count; i++) {
            const TsNodeKind *kind = &nodes->kinds[i];
            print_schema(&kind->schema, kind->as_children ? "Combines. " : ROLES[kind->role]);
        }
    }
    return 0;
}
