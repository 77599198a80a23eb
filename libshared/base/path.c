#include "base/path.h"

#include "base/text.h"

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* The length of the leading `/`, `:/` or `C:/`. */
static size_t root_length(const char *path)
{
    if (is_slash(path[0])) {
        return 1;
    }
    if (path[0] == ':' && is_slash(path[1])) {
        return 2;
    }
    bool letter = (path[0] >= 'A' && path[0] <= 'Z') || (path[0] >= 'a' && path[0] <= 'z');
    return letter && path[1] == ':' && is_slash(path[2]) ? 3 : 0;
}

bool ts_path_is_absolute(const char *path)
{
    return root_length(path) > 0;
}

bool ts_path_is_standard(const char *path)
{
    return root_length(path) == 2;
}

char *ts_path_clean(const char *path)
{
    char *clean = ts_alloc(strlen(path) + 2, 1);
    size_t root = root_length(path);
    if (root) {
        memcpy(clean, path, root - 1);
        clean[root - 1] = '/';
    }
    size_t length = root;
    size_t kept = root; /* what `..` cannot take away */
    for (const char *part = path + root; *part;) {
        size_t size = strcspn(part, "/\\");
        bool up = size == 2 && part[0] == '.' && part[1] == '.';
        bool here = size == 0 || (size == 1 && part[0] == '.');
        if (up && length > kept) {
            while (length > kept && clean[--length] != '/') {
            }
        } else if (!here && !(up && root)) {
            if (length > root) {
                clean[length++] = '/';
            }
            memcpy(clean + length, part, size);
            length += size;
            kept = up ? length : kept;
        }
        part += size + (part[size] != '\0');
    }
    if (length == 0) {
        clean[length++] = '.';
    }
    clean[length] = '\0';
    return clean;
}

char *ts_path_join(const char *folder, const char *path)
{
    if (ts_path_is_absolute(path) || !*folder) {
        return ts_path_clean(path);
    }
    char *joined = ts_format("%s/%s", folder, path);
    char *clean = ts_path_clean(joined);
    free(joined);
    return clean;
}

char *ts_path_folder(const char *path)
{
    return ts_path_join(path, "..");
}

char *ts_path_resolve(const char *file, const char *reference)
{
    char *folder = ts_path_folder(file);
    char *path = ts_path_join(folder, reference);
    free(folder);
    return path;
}

/* What follows `folder` in the text of `path`, which may still lead out of it. */
static const char *after_folder(const char *folder, const char *path)
{
    if (strcmp(folder, ".") == 0) {
        return ts_path_is_absolute(path) ? NULL : path + (strcmp(path, ".") == 0);
    }
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) {
        return NULL;
    }
    if (length == root_length(folder) || path[length] == '\0') {
        return path + length;
    }
    return path[length] == '/' ? path + length + 1 : NULL;
}

const char *ts_path_inside(const char *folder, const char *path)
{
    const char *rest = after_folder(folder, path);
    return rest && strcmp(rest, "..") != 0 && !ts_starts_with(rest, "../") ? rest : NULL;
}

char *ts_path_relative(const char *folder, const char *path)
{
    char *target = ts_path_clean(path);
    char *base = ts_path_clean(folder);
    TsBuffer way = {0};
    const char *rest = NULL;
    while (!(rest = after_folder(base, target))) {
        const char *name = ts_path_name(base);
        if (!*name || strcmp(name, "..") == 0 || strcmp(name, ".") == 0) {
            break;
        }
        char *parent = ts_path_folder(base);
        free(base);
        base = parent;
        ts_buffer_puts(&way, "../");
    }
    char *result = rest ? ts_path_join(ts_buffer_text(&way), rest) : ts_strdup(target);
    ts_buffer_free(&way);
    free(base);
    free(target);
    return result;
}

const char *ts_path_name(const char *path)
{
    const char *name = path;
    for (const char *at = path; *at; at++) {
        name = is_slash(*at) ? at + 1 : name;
    }
    return name;
}

const char *ts_path_extension(const char *path)
{
    const char *name = ts_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

bool ts_path_has_extension(const char *path, const char *extension)
{
    return ts_equal_any_case(ts_path_extension(path), extension);
}

char *ts_path_stem(const char *path)
{
    const char *name = ts_path_name(path);
    return ts_strndup(name, (size_t)(ts_path_extension(path) - name));
}
