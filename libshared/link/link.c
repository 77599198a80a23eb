#include "link/link.h"

#include <limits.h>

#include "base/bytes.h"
#include "base/i18n.h"
#include "base/limits.h"

#define MAGIC "TS"
/* The largest file, with room for its path. */
#define LARGEST_BODY (TS_LIMIT_FILE_BYTES + 65536)

enum { LINK_VERSION = 1 };
enum { VERSION_AT = 2, KIND_AT = 3, SIZE_AT = 4, SIZE_WIDTH = 4, HEADER_SIZE = 8 };
enum { FIELD_HEADER_SIZE = 1 + SIZE_WIDTH, INTEGER_WIDTH = 8 };

/* The numbers are sent: add at the end. */
enum { PATH, TEXT, BYTES, SEVERITY, LINE, TICK, NUMBER, ENTITY, TAG_COUNT };

typedef struct Field {
    enum { FIELD_STRING, FIELD_BYTES, FIELD_INTEGER } type;
    size_t offset;
    uint64_t largest;
} Field;

static const Field fields[TAG_COUNT] = {
    [PATH] = {FIELD_STRING, offsetof(TsLinkMessage, path), 0},
    [TEXT] = {FIELD_STRING, offsetof(TsLinkMessage, text), 0},
    [BYTES] = {FIELD_BYTES, offsetof(TsLinkMessage, bytes), 0},
    [SEVERITY] = {FIELD_INTEGER, offsetof(TsLinkMessage, severity), TS_ERROR},
    [LINE] = {FIELD_INTEGER, offsetof(TsLinkMessage, line), INT_MAX},
    [TICK] = {FIELD_INTEGER, offsetof(TsLinkMessage, tick), INT64_MAX},
    [NUMBER] = {FIELD_INTEGER, offsetof(TsLinkMessage, number), INT_MAX},
    [ENTITY] = {FIELD_INTEGER, offsetof(TsLinkMessage, entity), INT64_MAX},
};

static const unsigned needed_tags[TS_LINK_KIND_COUNT] = {
    [TS_LINK_FILE] = 1U << PATH,        [TS_LINK_PROBLEM] = 1U << TEXT,
    [TS_LINK_OUTCOME] = 1U << TEXT,     [TS_LINK_FORGET] = 1U << PATH,
    [TS_LINK_FAULT] = 1U << TEXT,       [TS_LINK_SET] = 1U << TEXT,
    [TS_LINK_BREAKPOINTS] = 1U << PATH, [TS_LINK_REPLAY] = 1U << PATH,
};

void ts_link_box(unsigned char bytes[TS_LINK_BOX_SIZE], TsBox box)
{
    const double edges[] = {box.min.x, box.min.y, ceil(box.max.x), ceil(box.max.y)};
    for (size_t i = 0; i < TS_COUNT(edges); i++) {
        ts_bytes_set(bytes + 4 * i, 4, (uint32_t)ts_floor(ts_clamp(edges[i], -1e9, 1e9)));
    }
}

TsBox ts_link_box_of(const TsLinkMessage *message)
{
    double edges[4] = {0};
    for (size_t i = 0; message->size == TS_LINK_BOX_SIZE && i < TS_COUNT(edges); i++) {
        edges[i] = (int32_t)ts_bytes_get((const char *)message->bytes + 4 * i, 4);
    }
    return (TsBox){{edges[0], edges[1]}, {edges[2], edges[3]}};
}

static void write_field(TsBuffer *out, size_t tag, const void *bytes, size_t size)
{
    ts_bytes_append(out, 1, tag);
    ts_bytes_append(out, SIZE_WIDTH, size);
    ts_buffer_append(out, bytes, size);
    ts_buffer_putc(out, '\0');
}

static void write_field_if_set(TsBuffer *out, const TsLinkMessage *message, size_t tag)
{
    const void *member = (const char *)message + fields[tag].offset;
    if (fields[tag].type == FIELD_STRING && *(const char *const *)member) {
        const char *text = *(const char *const *)member;
        write_field(out, tag, text, strlen(text));
    } else if (fields[tag].type == FIELD_BYTES && message->size) {
        write_field(out, tag, message->bytes, message->size);
    } else if (fields[tag].type == FIELD_INTEGER && *(const int64_t *)member) {
        unsigned char bytes[INTEGER_WIDTH];
        ts_bytes_set(bytes, sizeof bytes, *(const uint64_t *)member);
        write_field(out, tag, bytes, sizeof bytes);
    }
}

void ts_link_write(TsBuffer *out, const TsLinkMessage *message)
{
    size_t start = out->size;
    ts_buffer_puts(out, MAGIC);
    ts_bytes_append(out, 1, LINK_VERSION);
    ts_bytes_append(out, 1, message->kind);
    ts_bytes_append(out, SIZE_WIDTH, 0);
    for (size_t tag = 0; tag < TAG_COUNT; tag++) {
        write_field_if_set(out, message, tag);
    }
    if (!out->failed) {
        ts_bytes_set(out->data + start + SIZE_AT, SIZE_WIDTH, out->size - start - HEADER_SIZE);
    }
}

void ts_link_feed(TsLinkReader *reader, const void *bytes, size_t size)
{
    TsBuffer *received = &reader->received;
    if (reader->fault) {
        return;
    }
    if (reader->taken) {
        size_t left = received->size - reader->taken;
        memmove(received->data, received->data + reader->taken, left);
        ts_buffer_truncate(received, left);
        reader->taken = 0;
    }
    ts_buffer_append(received, bytes, size);
    if (received->failed) {
        reader->fault = _("there is not enough memory for a playtest message");
    }
}

static bool read_field(TsLinkMessage *message, const Field *field, const char *bytes, size_t size)
{
    void *member = (char *)message + field->offset;
    if (field->type == FIELD_STRING) {
        *(const char **)member = bytes;
        return strlen(bytes) == size;
    }
    if (field->type == FIELD_BYTES) {
        message->bytes = bytes;
        message->size = size;
        return true;
    }
    if (size != INTEGER_WIDTH || ts_bytes_get(bytes, size) > field->largest) {
        return false;
    }
    *(int64_t *)member = (int64_t)ts_bytes_get(bytes, size);
    return true;
}

static bool read_fields(TsLinkMessage *message, const char *body, size_t left)
{
    unsigned absent = needed_tags[message->kind];
    while (left > FIELD_HEADER_SIZE) {
        size_t tag = (size_t)ts_bytes_get(body, 1);
        size_t size = (size_t)ts_bytes_get(body + 1, SIZE_WIDTH);
        const char *bytes = body + FIELD_HEADER_SIZE;
        if (size >= left - FIELD_HEADER_SIZE || bytes[size] != '\0') {
            return false;
        }
        if (tag < TAG_COUNT) {
            if (!read_field(message, &fields[tag], bytes, size)) {
                return false;
            }
            absent &= ~(1U << tag);
        }
        body = bytes + size + 1;
        left -= FIELD_HEADER_SIZE + size + 1;
    }
    return left == 0 && absent == 0;
}

static const char *header_fault(const char *header)
{
    if (memcmp(header, MAGIC, strlen(MAGIC)) != 0) {
        return _("something other than a playtest message arrived");
    }
    if (header[VERSION_AT] != LINK_VERSION) {
        return _("the editor and the game are from different versions of Tilestage");
    }
    if (ts_bytes_get(header + SIZE_AT, SIZE_WIDTH) > LARGEST_BODY) {
        return _("a playtest message is larger than the largest file allowed");
    }
    return NULL;
}

bool ts_link_next(TsLinkReader *reader, TsLinkMessage *message)
{
    while (!reader->fault && reader->received.size - reader->taken >= HEADER_SIZE) {
        const char *header = reader->received.data + reader->taken;
        size_t size = (size_t)ts_bytes_get(header + SIZE_AT, SIZE_WIDTH);
        reader->fault = header_fault(header);
        if (reader->fault || reader->received.size - reader->taken - HEADER_SIZE < size) {
            break;
        }
        reader->taken += HEADER_SIZE + size;
        uint64_t kind = ts_bytes_get(header + KIND_AT, 1);
        if (kind < TS_LINK_KIND_COUNT) {
            *message = (TsLinkMessage){.kind = (TsLinkKind)kind, .bytes = ""};
            if (read_fields(message, header + HEADER_SIZE, size)) {
                return true;
            }
            reader->fault = _("a playtest message is damaged");
        }
    }
    return false;
}

void ts_link_reader_free(TsLinkReader *reader)
{
    ts_buffer_free(&reader->received);
    *reader = (TsLinkReader){0};
}
