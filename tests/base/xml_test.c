#include "base/xml.h"
#include "tests/support/test.h"

static TsXml *parse_bytes(const char *bytes, size_t size, TsReport *report)
{
    TsBuffer source = {0};
    ts_buffer_append(&source, bytes, size);
    return ts_xml_parse(&source, "f.xml", report);
}

static TsXml *parse(const char *text)
{
    TsReport report = {0};
    TsXml *xml = parse_bytes(text, strlen(text), &report);
    assert_clean(&report);
    return xml;
}

static const char *written(TsXml *xml)
{
    TsBuffer out = {0};
    ts_xml_write(xml, &out);
    ts_xml_free(xml);
    return test_own(ts_buffer_take(&out));
}

static const char *text_of(const TsXmlNode *node)
{
    return test_own(ts_strndup(node->text.data, node->text.size));
}

static const char ODD[] =
    "\xef\xbb\xbf\r\n<?xml version='1.0'?>\r\n<!DOCTYPE a SYSTEM \"x>y.dtd\" [<!-- <b> -->]>\r\n"
    "<a xmlns:s='urn:s' s:k = 'x&amp;&#x79;>' \r\n  e=\"\" ><!-- <c/> --><?pi <d/> ?>\r\n"
    " <b>1\r\n&lt;<![CDATA[<2>]]></b ><c  /><t:d></t:d>\r\n</a><!-- end -->";

TEST(every_spelling_survives)
{
    ck_assert_str_eq(written(parse(ODD)), ODD);
}

TEST(values_are_decoded_and_lines_counted)
{
    TsXml *xml = parse(ODD);
    ck_assert_str_eq(ts_xml_get(xml->root, "s:k"), "x&y>");
    ck_assert_str_eq(ts_xml_get(xml->root, "e"), "");
    ck_assert_ptr_null(ts_xml_get(xml->root, "k"));
    ck_assert_str_eq(text_of(ts_xml_child(xml->root, "b")), "1\n<<2>");
    ck_assert_int_eq(xml->root->line, 4);
    ck_assert_int_eq(ts_xml_child(xml->root, "t:d")->line, 7);
    ts_xml_free(xml);
}

TEST(edits_change_only_their_own_bytes)
{
    TsXml *xml = parse("<a  x='1.0' y=\"2\">\r\n\t<!-- why -->\r\n\t<b/>\r\n\t<c/>\r\n</a>");
    ts_xml_set(xml, xml->root, "x", "it's\n<");
    ts_xml_set(xml, xml->root, "y", NULL);
    ts_xml_remove(xml, xml->root->first);
    ts_xml_set(xml, ts_xml_add(xml, xml->root->first, NULL, "d"), "z", "\"");
    ts_xml_add(xml, xml->root, NULL, "e");
    ck_assert_str_eq(written(xml), "<a  x='it&apos;s&#10;&lt;'>\r\n\t<!-- why -->\r\n\t<c>\r\n"
                                   "\t <d z=\"&quot;\"/>\r\n\t</c>\r\n\t<e/>\r\n</a>");
}

TEST(other_encodings_are_read_and_kept)
{
    TsXml *xml = parse("<?xml version='1.0' encoding='ISO-8859-1'?><a x='\xe9'>\xe8</a>");
    ck_assert_str_eq(ts_xml_get(xml->root, "x"), "é");
    ck_assert_str_eq(text_of(xml->root), "è");
    ts_xml_set(xml, xml->root, "y", "é");
    assert_contains(written(xml), "<a x='\xe9' y=\"&#233;\">");

    static const char wide[] = "\xff\xfe<\0a\0>\0\x3d\xd8\x00\xde<\0/\0a\0>\0";
    xml = parse_bytes(wide, sizeof wide - 1, NULL);
    ck_assert_str_eq(text_of(xml->root), "😀");
    ck_assert_mem_eq(written(xml), wide, sizeof wide - 1);
}

static void assert_refused(const char *text, const char *message)
{
    TsReport report = {0};
    ck_assert_ptr_null(parse_bytes(text, strlen(text), &report));
    ck_assert_uint_eq(report.problems.count, 1);
    assert_reported(&report, message);
}

TEST(bad_files_name_line_and_cause)
{
    assert_refused(" \n", "f.xml:1: the file is empty");
    assert_refused("<a>\n<b>\n<c x='1", "f.xml:3: the file is cut off: <b> from line 2");
    assert_refused("<a>\n<b>\n</a>\n<!-- -->", "f.xml:3: malformed XML: Opening and ending tag");
    assert_refused("\n<a x='\xff'/>", "f.xml:2: malformed XML");
    assert_refused("<!DOCTYPE a [\n<!ENTITY e 'x'>]><a>&e;</a>", "f.xml:2: the file declares XML");

    TsBuffer deep = {0};
    for (int i = 0; i < 300; i++) {
        ts_buffer_puts(&deep, "<a>\n");
    }
    assert_refused(deep.data, "f.xml:257: elements are nested deeper than the limit of 256");
    ts_buffer_free(&deep);
}
