/* The runtime has room for an icon and for texts, marked by build-aux/runtimes/windows.rc. */
#include <glib.h>

#include "base/bytes.h"
#include "base/i18n.h"
#include "editor/export/targets.h"

enum { TEXT_ROOM = 64, PE_HEADER_AT = 60, PE_CHECKSUM = 88, VERSION_PARTS = 4 };

/* The last place that has the mark and `room` bytes from its start, or NULL. */
static char *find(const TsBuffer *program, const void *mark, size_t size, size_t room)
{
    for (size_t at = program->size > room ? program->size - room : 0; mark && at-- > 0;) {
        if (program->data[at] == *(const char *)mark && !memcmp(program->data + at, mark, size)) {
            return program->data + at;
        }
    }
    return NULL;
}

static bool set_icon(TsBuffer *program, const TsBranding *branding, int32_t side)
{
    g_autofree char *mark = g_strdup_printf("TSICON%03d", (int)side);
    size_t row = (size_t)side * sizeof(uint32_t);
    char *place = find(program, mark, strlen(mark), row * (size_t)side);
    TsImage icon = ts_branding_icon(branding, side);
    for (int32_t i = 0; place && i < side * side; i++) {
        ts_bytes_set(place + (size_t)(side - 1 - i / side) * row + (size_t)(i % side) * 4, 4,
                     icon.pixels[i]);
    }
    ts_image_release(&icon);
    return place != NULL;
}

static void append_utf16(TsBuffer *out, const char *text, size_t most)
{
    glong count = 0;
    g_autofree gunichar2 *units = g_utf8_to_utf16(text, -1, NULL, &count, NULL);
    if ((size_t)count > most) {
        count = (glong)most - ((units[most] & 0xfc00) == 0xdc00);
    }
    for (glong i = 0; i < count; i++) {
        ts_bytes_append(out, 2, units[i]);
    }
}

/* Each text stands twice: for the file, and for the product. */
static bool set_text(TsBuffer *program, const char *name, const char *text)
{
    g_autofree char *filling = g_strnfill(TEXT_ROOM, '#');
    TsBuffer mark = {0};
    TsBuffer value = {0};
    append_utf16(&mark, name, TEXT_ROOM);
    append_utf16(&mark, filling, TEXT_ROOM);
    append_utf16(&value, text, TEXT_ROOM);
    int count = 0;
    for (char *place = NULL; (place = find(program, mark.data, mark.size, mark.size)); count++) {
        memset(place, 0, mark.size);
        ts_copy(place, value.data, value.size);
    }
    ts_buffer_free(&mark);
    ts_buffer_free(&value);
    return count == 2;
}

static bool set_numbers(TsBuffer *program, const char *version)
{
    static const char SIGNATURE[] = "\xbd\x04\xef\xfe\0\0\1";
    char *place = find(program, SIGNATURE, sizeof SIGNATURE, sizeof SIGNATURE + 16);
    version += strcspn(version, "0123456789");
    for (size_t i = 0; place && i < VERSION_PARTS && g_ascii_isdigit(*version); i++) {
        char *end = NULL;
        uint64_t number = g_ascii_strtoull(version, &end, 10);
        ts_bytes_set(place + 8 + 2 * (i ^ 1), 2, MIN(number, UINT16_MAX));
        ts_bytes_set(place + 16 + 2 * (i ^ 1), 2, MIN(number, UINT16_MAX));
        version = *end == '.' ? end + 1 : "";
    }
    return place != NULL;
}

/* Windows asks only drivers for one. */
static bool clear_checksum(TsBuffer *program)
{
    uint64_t at = ts_bytes_get(program->data + PE_HEADER_AT, 4) + PE_CHECKSUM;
    if (at + 4 <= program->size) {
        ts_bytes_set(program->data + at, 4, 0);
    }
    return at + 4 <= program->size;
}

bool ts_assemble_windows(const TsAssembly *assembly)
{
    static const int32_t SIDES[] = {16, 32, 48, 128};
    const TsBranding *branding = assembly->branding;
    g_autofree char *name = g_strconcat(branding->name, ".exe", NULL);
    TsParcelFile *file = ts_assembly_take(assembly, "runtime.exe", name);
    if (!file) {
        return false;
    }
    file->executable = true;
    assembly->parcel->start = file->path;
    TsBuffer *program = &file->content;
    bool good = set_numbers(program, branding->version) &&
                set_text(program, "VERSION", branding->version) &&
                set_text(program, "TITLE", branding->title);
    for (size_t i = 0; good && i < TS_COUNT(SIDES); i++) {
        good = set_icon(program, branding, SIDES[i]);
    }
    return (good && clear_checksum(program)) ||
           ts_fail(assembly->report, assembly->runtime->folder, 0,
                   _("the runtime is damaged; run \"./dev runtimes\" to build it again"));
}
