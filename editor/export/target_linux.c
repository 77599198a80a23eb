#include <glib.h>
#include <link.h>

#include "base/path.h"
#include "editor/export/targets.h"

static bool peek(const TsBuffer *file, size_t at, void *to, size_t size)
{
    bool fits = at <= file->size && size <= file->size - at;
    ts_copy(to, file->data + (fits ? at : 0), fits ? size : 0);
    return fits;
}

/* A library with a search path of its own would not be served by the program's. */
static void forget_search_path(TsBuffer *library)
{
    ElfW(Ehdr) header = {0};
    ElfW(Phdr) segment = {0};
    peek(library, 0, &header, sizeof header);
    for (size_t i = 0; i < header.e_phnum && segment.p_type != PT_DYNAMIC; i++) {
        peek(library, header.e_phoff + i * sizeof segment, &segment, sizeof segment);
    }
    size_t kept = segment.p_offset;
    ElfW(Dyn) entry = {.d_tag = segment.p_type == PT_DYNAMIC};
    for (size_t at = kept; entry.d_tag != DT_NULL && peek(library, at, &entry, sizeof entry);
         at += sizeof entry) {
        if (entry.d_tag != DT_RUNPATH && entry.d_tag != DT_RPATH) {
            memcpy(library->data + kept, &entry, sizeof entry);
            kept += sizeof entry;
        }
    }
}

static bool add_libraries(const TsAssembly *assembly)
{
    const TsStrings *libraries = &assembly->runtime->libraries;
    for (size_t i = 0; i < libraries->count; i++) {
        g_autofree char *path = g_strconcat("lib/", ts_path_name(libraries->items[i]), NULL);
        TsParcelFile *file =
            ts_parcel_copy(assembly->parcel, path, libraries->items[i], assembly->report);
        if (!file) {
            return false;
        }
        forget_search_path(&file->content);
    }
    return true;
}

/* An entry cannot name a program by a relative path, but is told its own. */
static void add_desktop_entry(const TsAssembly *assembly)
{
    const TsBranding *branding = assembly->branding;
    const char *const group = G_KEY_FILE_DESKTOP_GROUP;
    g_autoptr(GKeyFile) entry = g_key_file_new();
    g_key_file_set_string(entry, group, "Type", "Application");
    g_key_file_set_string(entry, group, "Name", branding->title);
    g_key_file_set_string(entry, group, "Exec", "sh -c \"exec \\\"\\${0%%.desktop}\\\"\" %k");
    g_key_file_set_string(entry, group, "Icon", "applications-games");
    g_key_file_set_string(entry, group, "Categories", "Game;");
    if (*branding->version) {
        g_key_file_set_string(entry, group, "X-AppVersion", branding->version);
    }
    g_autofree char *text = g_key_file_to_data(entry, NULL, NULL);
    g_autofree char *path = g_strconcat(branding->name, ".desktop", NULL);
    ts_buffer_puts(ts_parcel_add(assembly->parcel, path), text);
}

bool ts_assemble_linux(const TsAssembly *assembly)
{
    TsParcelFile *program = ts_assembly_take(assembly, "runtime", assembly->branding->name);
    if (!program) {
        return false;
    }
    program->executable = true;
    assembly->parcel->start = program->path;
    add_desktop_entry(assembly);
    ts_branding_write_icon(assembly->branding, ts_parcel_add(assembly->parcel, "icon.png"));
    return add_libraries(assembly);
}
