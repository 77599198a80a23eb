/* Each side of a merge is given as replacements in the base: "old", "new", "old", "new", ... */
#include <glib.h>

#include "editor/tools/merge.h"
#include "tests/support/maps.h"

/* A missing comma would fail the test. NOLINTBEGIN(bugprone-suspicious-missing-comma) */
#define EDITS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define GROUND_ROWS "1,2,3,4,\n5,6,7,8,\n0,0,0,0\n"
#define TILESET " <tileset firstgid=\"1\" source=\"../art/a.tsx\"/>\n"
#define DOOR "  <object id=\"1\" name=\"door\" x=\"8\" y=\"8\"/>\n"
#define KEY                                                                                        \
    "  <object id=\"2\" name=\"key\" x='16.0' y=\"8\">\n"                                          \
    "   <properties>\n"                                                                            \
    "    <property name=\"look\" type=\"class\" propertytype=\"Look\">\n"                          \
    "     <properties>\n"                                                                          \
    "      <property name=\"glow\" type=\"int\" value=\"1\"/>\n"                                   \
    "      <property name=\"size\" type=\"int\" value=\"2\"/>\n"                                   \
    "     </properties>\n"                                                                         \
    "    </property>\n"                                                                            \
    "   </properties>\n"                                                                           \
    "  </object>\n"
#define THINGS " <objectgroup id=\"2\" name=\"things\">\n" DOOR KEY " </objectgroup>\n"
#define LEFT " <group id=\"3\" name=\"left\"/>\n"
#define RIGHT " <group id=\"4\" name=\"right\"/>\n"

static const char BASE[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<map orientation=\"orthogonal\" width=\"4\" height=\"3\" tilewidth=\"8\" tileheight=\"8\" "
    "nextlayerid=\"5\" nextobjectid=\"3\">\n" TILESET
    " <layer id=\"1\" name=\"ground\" width=\"4\" height=\"3\">\n"
    "  <data encoding=\"csv\">\n" GROUND_ROWS "</data>\n"
    " </layer>\n" THINGS LEFT RIGHT "</map>\n";

static const char *edited(const char *text, const char *const *edits)
{
    GString *result = g_string_new(text);
    for (; *edits; edits += 2) {
        ck_assert_msg(g_string_replace(result, edits[0], edits[1], 0), "no \"%s\"", edits[0]);
    }
    return test_own(g_string_free(result, FALSE));
}

typedef struct Merged {
    TsMergeOutcome outcome;
    const char *text, *messages;
} Merged;

static Merged merge_texts(const char *base, const char *ours, const char *theirs)
{
    static const char *const INPUTS[] = {"base", "ours", "theirs"};
    test_write("base", base);
    test_write("ours", ours);
    test_write("theirs", theirs);
    TsBuffer result = {0};
    TsReport report = {0};
    Merged merged = {ts_merge_maps(test_files(), INPUTS, "maps/m.tmx", &result, &report)};
    merged.text = test_own(ts_buffer_take(&result));
    merged.messages = test_report_text(&report);
    ts_report_free(&report);
    return merged;
}

static Merged merge_edits(const char *base, const char *const *ours, const char *const *theirs)
{
    return merge_texts(base, edited(base, ours), edited(base, theirs));
}

static void assert_merged(Merged merged, const char *expected)
{
    ck_assert_str_eq(merged.messages, "");
    ck_assert_str_eq(test_change(expected, merged.text), "");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CLEAN);
}

static void assert_warned(Merged merged, const char *expected, const char *message)
{
    assert_contains(merged.messages, message);
    ck_assert_str_eq(test_change(expected, merged.text), "");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CLEAN);
}

/* Whichever side made which, the result is the text with both. */
static void assert_both_apply(const char *base, const char *const *one, const char *const *other)
{
    const char *both = edited(edited(base, one), other);
    assert_merged(merge_edits(base, one, other), both);
    assert_merged(merge_edits(base, other, one), both);
}

/* All of their edit is in conflict, so our file stays as it is. */
static void assert_conflict_in(const char *base, const char *const *ours, const char *const *theirs,
                               const char *message)
{
    Merged merged = merge_edits(base, ours, theirs);
    assert_contains(merged.messages, message);
    ck_assert_int_eq(merged.outcome, TS_MERGE_CONFLICTED);
    ck_assert_str_eq(test_change(edited(base, ours), merged.text), "");
}

static void assert_conflict(const char *const *ours, const char *const *theirs, const char *message)
{
    assert_conflict_in(BASE, ours, theirs, message);
}

TEST(cells_of_one_row_merge)
{
    assert_both_apply(BASE, EDITS("1,2,", "9,2,"), EDITS("3,4,", "0,2147483652,"));
}

TEST(contested_cells_are_named_as_ranges_and_the_rest_is_merged)
{
    Merged merged = merge_edits(BASE, EDITS(GROUND_ROWS, "9,9,3,9,\n9,9,7,8,\n0,0,0,0\n"),
                                EDITS(GROUND_ROWS, "0,0,3,1,\n1,1,7,8,\n0,0,5,0\n"));
    assert_contains(
        merged.messages,
        "maps/m.tmx:4: layer \"ground\": both sides changed 5 cells: (0..1, 0..1) (3, 0)");
    assert_contains(merged.text, "9,9,3,9,\n9,9,7,8,\n0,0,5,0\n");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CONFLICTED);
}

TEST(fields_and_members_of_classes_merge_one_by_one)
{
    assert_both_apply(BASE, EDITS("\"door\"", "\"gate\"", "value=\"1\"", "value=\"7\""),
                      EDITS("x=\"8\"", "x=\"9.5\"", "value=\"2\"", "value=\"8\""));
    assert_conflict(EDITS("value=\"1\"", "value=\"7\""), EDITS("value=\"1\"", "value=\"8\""),
                    "m.tmx:13: object 2 \"key\": property \"look\": property \"glow\": both sides "
                    "changed value: ours is \"7\", theirs is \"8\"");
    assert_conflict(EDITS("      <property name=\"glow\" type=\"int\" value=\"1\"/>\n", ""),
                    EDITS("value=\"1\"", "value=\"8\""),
                    "\"glow\": we deleted it, but they changed");
}

TEST(shapes_change_whole_but_texts_by_field)
{
    const char *base =
        edited(BASE, EDITS("y=\"8\"/>", "y=\"8\">\n   <text>Hi</text>\n  </object>"));
    assert_both_apply(base, EDITS("<text>", "<text bold=\"1\">"), EDITS("Hi", "Ho"));
    assert_both_apply(base, EDITS("<text>Hi</text>", "<polygon points=\"0,0 1,1 2,0\"/>"),
                      EDITS("door", "gate"));
    assert_contains(
        merge_edits(base, EDITS("<text>Hi</text>", "<point/>"), EDITS("Hi", "Ho")).messages,
        "object 1 \"door\": both sides changed its shape");
}

TEST(overrides_of_a_missing_template_come_and_go)
{
    const char *base = edited(BASE, EDITS("name=\"door\" x=\"8\" y=\"8\"",
                                          "template=\"door.tx\" x=\"8\" y=\"8\" visible=\"1\""));
    assert_both_apply(base, EDITS("x=\"8\"", "x=\"9\""),
                      EDITS("door.tx\"", "door.tx\" name=\"\"", " visible=\"1\"", ""));
}

TEST(their_new_object_is_renumbered_with_its_references)
{
    const char *const *ours =
        EDITS(" </objectgroup>", "  <object id=\"3\" name=\"a\"/>\n </objectgroup>",
              "nextobjectid=\"3\"", "nextobjectid=\"4\"");
    const char *const *theirs =
        EDITS(" </objectgroup>", "  <object id='3' name='b' own='x'/>\n </objectgroup>",
              "nextobjectid=\"3\"", "nextobjectid=\"4\"", "type=\"int\" value=\"1\"",
              "type=\"object\" value=\"3\"");
    assert_merged(
        merge_edits(BASE, ours, theirs),
        edited(edited(BASE, ours),
               EDITS(" </objectgroup>", "  <object id='4' name='b' own='x'/>\n </objectgroup>",
                     "nextobjectid=\"4\"", "nextobjectid=\"5\"", "type=\"int\" value=\"1\"",
                     "type=\"object\" value=\"4\"")));
}

TEST(both_new_layers_stay_unless_they_are_alike)
{
    const char *const *sky = EDITS("</map>", " <imagelayer id=\"5\" name=\"sky\"/>\n</map>");
    assert_merged(
        merge_edits(BASE, sky, EDITS("</map>", " <imagelayer id=\"5\" name=\"sea\"/>\n</map>")),
        edited(edited(BASE, sky), EDITS("</map>", " <imagelayer id=\"6\" name=\"sea\"/>\n</map>",
                                        "nextlayerid=\"5\"", "nextlayerid=\"7\"")));
    const char *picked = edited(edited(BASE, sky), EDITS("door", "gate"));
    assert_merged(merge_texts(BASE, edited(BASE, sky), picked), picked);
}

TEST(what_one_side_moves_takes_the_edits_of_the_other)
{
    assert_both_apply(BASE, EDITS(THINGS LEFT, LEFT THINGS, DOOR KEY, KEY DOOR, "things", "items"),
                      EDITS("\"door\"", "\"gate\""));
    const char *const *move =
        EDITS(DOOR, "", "</map>", " <objectgroup id=\"5\">\n" DOOR " </objectgroup>\n</map>");
    assert_both_apply(BASE, move, EDITS("\"door\"", "\"gate\""));
}

TEST(two_reorderings_combine_unless_they_contradict)
{
    const char *base = edited(BASE, EDITS(RIGHT, RIGHT " <group id=\"5\"/>\n"));
    assert_both_apply(base, EDITS(THINGS LEFT, LEFT THINGS),
                      EDITS(RIGHT " <group id=\"5\"/>\n", " <group id=\"5\"/>\n" RIGHT));
    assert_conflict(EDITS(THINGS LEFT, LEFT THINGS), EDITS(LEFT RIGHT, RIGHT LEFT),
                    "the two sides disagree on the order");
}

TEST(groups_are_not_moved_into_each_other)
{
    assert_conflict(EDITS(LEFT RIGHT, " <group id=\"3\" name=\"left\">\n " RIGHT " </group>\n"),
                    EDITS(LEFT RIGHT, " <group id=\"4\" name=\"right\">\n " LEFT " </group>\n"),
                    "layer \"left\": the two sides disagree on which layer holds it");
}

TEST(a_deletion_conflicts_with_any_change_to_what_it_deletes)
{
    const char *const *rename = EDITS("\"door\"", "\"gate\"");
    const char *const *add = EDITS(DOOR, DOOR "  <object id=\"3\"/>\n");
    const char *const *refer = EDITS("type=\"int\" value=\"2\"", "type=\"object\" value=\"1\"");
    assert_both_apply(BASE, EDITS(KEY, "", LEFT, ""), rename);
    assert_conflict(rename, EDITS(DOOR, ""), "\"gate\": they deleted it, but we changed it");
    assert_conflict(EDITS(DOOR, ""), rename, "\"gate\": we deleted it, but they changed it");
    assert_conflict(add, EDITS(THINGS, ""), "\"things\": they deleted it, but we changed what is");
    assert_conflict(EDITS(THINGS, ""), add, "object 3: they put it in the layer \"things\"");
    assert_conflict(refer, EDITS(DOOR, ""), "they deleted it, but we added a reference to it");
    assert_conflict(EDITS("name=\"door\"", "name=\"door\" own=\"1\""), EDITS(DOOR, ""),
                    "they deleted it, but we changed it");
}

#define LINK(id) "<properties><property name='link' type='object' value='" #id "'/></properties>"
#define SWITCH(id, inside) "  <object id='" #id "'>" inside "</object>\n"
#define ADDED(objects) EDITS(" </objectgroup>", objects " </objectgroup>")

static void assert_conflict_gives(Merged merged, const char *expected, const char *message)
{
    assert_contains(merged.messages, message);
    ck_assert_str_eq(test_change(expected, merged.text), "");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CONFLICTED);
}

TEST(their_reference_to_what_we_deleted_is_left_unset)
{
    const char *ours = edited(BASE, EDITS(DOOR, ""));
    const char *theirs = edited(BASE, ADDED(SWITCH(3, LINK(1))));
    const char *expected = edited(ours, ADDED(SWITCH(3, LINK(0))));
    const char *message =
        "m.tmx:22: object 3: property \"link\": they set it to object 1 \"door\", "
        "which our side does not have, so it is left unset";
    assert_conflict_gives(merge_texts(BASE, ours, theirs), expected, message);
    assert_conflict_gives(merge_texts(BASE, ours, edited(theirs, EDITS("x=\"8\"", "x=\"9\""))),
                          expected, message);
    assert_conflict_gives(
        merge_texts(BASE, ours,
                    edited(BASE, EDITS("\"int\" value=\"2\"", "\"object\" value=\"1\""))),
        edited(ours, EDITS("\"int\" value=\"2\"", "\"object\" value=\"0\"")), "property \"size\"");
}

TEST(their_reference_to_what_we_deleted_stays_as_ours_had_it)
{
    const char *base = edited(BASE, ADDED(SWITCH(3, LINK(2))));
    assert_conflict_in(base, EDITS(DOOR, ""), EDITS(LINK(2), LINK(1)), "so it stays as ours");
}

TEST(their_reference_to_what_they_put_in_a_layer_that_we_deleted_is_left_unset)
{
    const char *ours = edited(BASE, EDITS(THINGS, ""));
    const char *theirs =
        edited(edited(BASE, ADDED(SWITCH(3, ""))), EDITS(TILESET, " " LINK(3) "\n" TILESET));
    Merged merged = merge_texts(BASE, ours, theirs);
    assert_contains(merged.messages, "the map: property \"link\": they set it to object 3");
    assert_contains(merged.text, "value='0'");
}

TEST(a_reference_that_moved_to_another_object_counts_as_new)
{
    const char *base = edited(BASE, ADDED(SWITCH(3, LINK(1))));
    const char *const *move = EDITS("id='3'", "id='4'");
    const char *const *drop = EDITS(DOOR, "", SWITCH(3, LINK(1)), "");
    assert_conflict_in(base, move, drop, "they deleted it, but we added a reference to it");
    assert_conflict_gives(merge_edits(base, drop, move),
                          edited(edited(base, drop), ADDED(SWITCH(4, LINK(0)))), "left unset");
}

TEST(what_stays_against_their_will_keeps_what_it_refers_to)
{
    const char *base = edited(BASE, ADDED(SWITCH(3, LINK(1)) SWITCH(4, LINK(3))));
    const char *const *drop = EDITS(DOOR, "", SWITCH(3, LINK(1)) SWITCH(4, LINK(3)), "");
    assert_conflict_in(base, EDITS("id='4'", "id='4' x='1'"), drop,
                       "\"door\": they deleted it, but our side still refers to it");
    assert_both_apply(base, EDITS("1,2,", "9,2,"), drop);
    assert_both_apply(base, EDITS("1,2,", "9,2,"), EDITS(DOOR, ""));
    assert_both_apply(base, EDITS("id='3'", "id='3' x=\"1\""), EDITS(DOOR, "", LINK(1), LINK(2)));
}

TEST(a_name_that_both_sides_gave_is_pointed_out)
{
    const char *const *ours = ADDED("  <object id='3' name='coin3' x='1'/>\n");
    assert_warned(
        merge_edits(BASE, ours, ADDED("  <object id='4' name='coin3' x='2'/>\n")),
        edited(edited(BASE, ours), ADDED("  <object id='4' name='coin3' x='2'/>\n")),
        "m.tmx:24: warning: object 4 \"coin3\": they named it \"coin3\", as we did object 3");
    assert_contains(merge_edits(BASE, ours, EDITS("door", "coin3")).messages,
                    "warning: object 1 \"door\": they named it \"coin3\", as we did object 3");
    const char *picked = edited(edited(BASE, ours), EDITS("door", "gate"));
    assert_merged(merge_texts(BASE, edited(BASE, ours), picked), picked);
}

/* Tilesets */

#define SECOND(name, gid) " <tileset firstgid=\"" gid "\" source=\"../art/" name ".tsx\"/>\n"

TEST(their_new_tileset_goes_after_ours_and_its_tiles_follow)
{
    const char *const *ours = EDITS(TILESET, TILESET SECOND("b", "11"), "0,0,0,0", "12,0,0,0");
    const char *const *theirs =
        EDITS(TILESET, TILESET SECOND("c", "11"), "0,0,0,0", "0,0,0,2147483661", "name=\"door\"",
              "name=\"door\" gid=\"11\"");
    assert_merged(
        merge_edits(BASE, ours, theirs),
        edited(BASE, EDITS(TILESET, TILESET SECOND("b", "11") SECOND("c", "65547"), "0,0,0,0",
                           "12,0,0,2147549197", "name=\"door\"", "name=\"door\" gid=\"65547\"")));
    test_write("art/b.tsx", "<tileset tilewidth='8' tileheight='8'><tile id='4'/></tileset>");
    assert_contains(merge_edits(BASE, ours, theirs).text, SECOND("c", "16"));
}

TEST(a_tileset_that_both_added_is_there_once)
{
    assert_merged(merge_edits(BASE,
                              EDITS(TILESET, TILESET SECOND("b", "11"), "0,0,0,0", "12,0,0,0"),
                              EDITS(TILESET, TILESET SECOND("c", "11") SECOND("b", "31"), "0,0,0,0",
                                    "0,33,11,0")),
                  edited(BASE, EDITS(TILESET, TILESET SECOND("b", "11") SECOND("c", "65547"),
                                     "0,0,0,0", "12,13,65547,0")));
}

TEST(gids_that_one_side_renumbered_mean_the_same_tiles)
{
    const char *base =
        edited(BASE, EDITS(TILESET, TILESET SECOND("b", "11"), "0,0,0,0", "11,0,0,0"));
    const char *const *grown = EDITS("firstgid=\"11\"", "firstgid=\"21\"", "11,0,", "21,15,");
    const char *const *painted = EDITS("0,0\n", "0,12\n");
    const char *both = edited(edited(base, grown), EDITS("0,0\n", "0,22\n"));
    assert_merged(merge_edits(base, grown, painted), both);
    assert_merged(merge_edits(base, painted, grown), both);
    assert_both_apply(base, EDITS("b.tsx", "renamed.tsx"), painted);
}

TEST(a_removed_tileset_stays_while_its_tiles_are_used)
{
    const char *base = edited(BASE, EDITS(TILESET, TILESET SECOND("b", "11")));
    const char *const *painted = EDITS("0,0,0,0", "0,12,0,0");
    assert_both_apply(base, EDITS(SECOND("b", "11"), ""), EDITS("door", "gate"));
    Merged merged = merge_edits(base, painted, EDITS("b.tsx", "c.tsx"));
    assert_contains(merged.messages, "m.tmx:4: tileset \"../art/b.tsx\": they removed it, but we");
    assert_contains(merged.text, SECOND("b", "11"));
    merged = merge_edits(base, EDITS(SECOND("b", "11"), ""), painted);
    assert_contains(merged.messages, "we removed it, but they use its tiles");
    ck_assert_str_eq(merged.text, edited(base, painted));
}

TEST(their_order_of_tilesets_is_pointed_out)
{
    const char *base = edited(BASE, EDITS(TILESET, TILESET SECOND("b", "11")));
    const char *const *swapped =
        EDITS(TILESET SECOND("b", "11"), SECOND("b", "1") SECOND("a", "11"), "1,2,3,4,\n5,6,7,8,",
              "11,12,13,14,\n15,16,17,18,");
    const char *const *renamed = EDITS("door", "gate");
    assert_warned(merge_edits(base, renamed, swapped), edited(base, renamed),
                  "m.tmx:2: warning: their order of the tilesets is not taken");
    assert_merged(merge_edits(base, swapped, renamed), edited(edited(base, swapped), renamed));
}

TEST(embedded_tilesets_merge_by_tile)
{
    const char *const *embed = EDITS(
        TILESET, " <tileset firstgid=\"1\" name=\"a\" tilewidth=\"8\" tileheight=\"8\">\n"
                 "  <image source=\"a.png\"/>\n  <tile id=\"1\" type=\"ice\"/>\n </tileset>\n");
    assert_both_apply(BASE, embed, EDITS("0,0,0,0", "0,2,0,0"));
    const char *base = edited(BASE, embed);
    assert_both_apply(base, EDITS("ice", "mud"),
                      EDITS(" </tileset>", "  <tile id=\"3\" type=\"lava\"/>\n </tileset>"));
    assert_contains(merge_edits(base, EDITS("ice", "mud"), EDITS("ice", "tar")).messages,
                    "tileset \"a\": tile 1: both sides changed type");
}

/* Sizes */

TEST(a_resize_carries_the_other_sides_edits_along)
{
    const char *const *resized = EDITS("width=\"4\"", "width=\"6\"", GROUND_ROWS,
                                       "0,0,1,2,3,4,\n0,0,5,6,7,8,\n0,0,0,0,0,0\n", "x=\"8\"",
                                       "x=\"24\"", "x='16.0'", "x='32'");
    const char *const *painted = EDITS("0,0,0,0", "9,0,0,0", "x=\"8\"", "x=\"1\"");
    const char *both = edited(edited(BASE, resized),
                              EDITS("\n0,0,0,0,0,0", "\n0,0,9,0,0,0", "x=\"24\"", "x=\"17\""));
    assert_merged(merge_edits(BASE, resized, painted), both);
    assert_merged(merge_edits(BASE, painted, resized), both);
}

TEST(cropping_never_cuts_off_new_tiles_in_silence)
{
    const char *const *cropped =
        EDITS("width=\"4\"", "width=\"3\"", GROUND_ROWS, "1,2,3,\n5,6,7,\n0,0,0\n");
    const char *const *painted = EDITS("0,0,0,0", "0,0,0,9");
    assert_both_apply(BASE, cropped, EDITS("5,6,", "5,9,"));
    assert_conflict(cropped, painted, "they painted 1 cell outside our map: (3, 2)");
    assert_conflict(painted, cropped, "their size, 3 by 3, would cut off cells that we painted");
    assert_conflict(cropped, EDITS("width=\"4\"", "width=\"2\"", GROUND_ROWS, "1,2,\n5,6,\n0,0\n"),
                    "resized it differently: ours is 3 by 3, theirs is 2 by 3");
}

/* What the model does not hold */

TEST(unknown_attributes_elements_and_words_merge)
{
    const char *base = edited(BASE, EDITS("name=\"left\"", "name=\"left\" old=\"1\""));
    assert_both_apply(
        base,
        EDITS(" old=\"1\"", "", "\"csv\"", "\"csv\" own=\"2\"", "name=\"right\"",
              "name=\"right\" mode=\"later\"", "</map>",
              " <notes by='me'>Keep <b>this</b></notes>\n</map>"),
        EDITS("name=\"door\" x=\"8\" y=\"8\"", "name=\"door\" x=\"8\" y=\"8\" z=\"3\""));
    assert_conflict(EDITS("\"left\"", "\"left\" z=\"1\""), EDITS("\"left\"", "\"left\" z=\"2\""),
                    "layer \"left\": both sides changed z");
    const char *const *known = EDITS("\"left\"", "\"left\" mode=\"add\"");
    const char *const *unknown = EDITS("\"left\"", "\"left\" mode=\"later\"");
    assert_conflict(known, unknown, "mode: ours is \"add\", theirs is \"later\"");
    assert_conflict(unknown, known, "mode: ours is \"later\", theirs is \"add\"");
}

TEST(comments_come_and_go)
{
    const char *base = edited(BASE, EDITS(LEFT, " <!-- old -->\n" LEFT));
    assert_both_apply(
        base,
        EDITS(" <!-- old -->\n", "", DOOR, "  <!-- locked -->\n" DOOR, "</map>\n",
              " <!-- new -->\n <group id=\"5\"/>\n <!-- last -->\n</map>\n<!-- end -->\n"),
        EDITS("<map ", "<!-- top -->\n<map ", "\"key\"", "\"card\""));
}

static const char JSON[] = "{ \"a\":1,\n \"layers\":[{\"id\":1, \"type\":\"objectgroup\", "
                           "\"objects\":[{\"id\":1, \"x\":1}]}],\n"
                           " \"nextobjectid\":2,\n \"old\":[1, 2],\n \"tileheight\":8,\n"
                           " \"tilewidth\":8,\n \"type\":\"map\"\n}\n";

TEST(unknown_keys_merge)
{
    assert_both_apply(JSON,
                      EDITS(" \"old\":[1, 2],\n", "", "\"a\":1", "\"a\":{\"b\":2}", "\"map\"",
                            "\"map\",\n \"zone\":\"x\""),
                      EDITS("\"x\":1", "\"x\":2"));
}

TEST(unknown_keys_on_points_are_part_of_the_shape)
{
    const char *base =
        edited(JSON, EDITS("\"x\":1}", "\"polygon\":[{\"x\":3, \"y\":4}], \"x\":1}"));
    const char *const *mark = EDITS("\"y\":4", "\"y\":4, \"z\":5");
    const char *const *move = EDITS("\"x\":3", "\"x\":6");
    const char *const *other = EDITS("\"x\":1", "\"x\":2");
    assert_both_apply(base, mark, other);
    assert_both_apply(edited(base, mark), move, other);
    assert_both_apply(edited(base, mark), EDITS(", \"z\":5", ""), other);
    assert_conflict_in(base, move, mark, "object 1: both sides changed its shape");
    assert_conflict_in(base, mark, move, "object 1: both sides changed its shape");
    test_write("maps/b.tmj", base);
    const TsMap *map = test_load("maps/b.tmj");
    assert_contains(merge_texts(base, test_saved(map->file, "b.tmx"), edited(base, mark)).messages,
                    "object 1: their unknown content has no place in our file");
}

TEST(unknown_attributes_of_a_second_list_of_properties_merge)
{
    const char *base = edited(
        BASE, ADDED(SWITCH(3, LINK(1) "<properties z='1'><property name='p'/></properties>")));
    assert_both_apply(base, EDITS("z='1'", "z='2'"), EDITS("door", "gate"));
    assert_conflict_in(base, EDITS("z='1'", "z='2'"), EDITS("z='1'", "z='3'"),
                       "object 3: both sides changed z");
}

TEST(a_member_of_unknown_type_that_may_be_a_renumbered_object_is_pointed_out)
{
    Merged merged =
        merge_edits(JSON, EDITS("\"x\":1}", "\"x\":1}, {\"id\":2}"),
                    EDITS("\"x\":1}", "\"x\":1}, {\"id\":2, \"properties\":[{\"name\":\"p\", "
                                      "\"type\":\"class\", \"value\":{\"target\":2}}]}"));
    assert_contains(merged.messages, "warning: their object 2 is now 3; the member \"target\"");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CLEAN);
}

TEST(what_the_other_format_cannot_hold_is_reported)
{
    test_write("maps/b.tmx", BASE);
    const TsMap *map = test_load("maps/b.tmx");
    Merged merged = merge_texts(
        BASE, test_saved(map->file, "b.tmj"),
        edited(BASE, EDITS("\"door\"", "\"gate\" z=\"1\"", LEFT, " <!-- why -->\n" LEFT)));
    assert_contains(merged.text, "\"name\":\"gate\"");
    assert_contains(merged.messages, "their change to \"z\" has no place in our file");
    assert_contains(merged.messages, "their comment on their line 25 has no place in our file");
}

TEST(unknown_content_deep_in_their_new_part_is_reported_across_formats)
{
    test_write("maps/b.tmx", BASE);
    const TsMap *map = test_load("maps/b.tmx");
    const char *json = test_saved(map->file, "b.tmj");
    const char *theirs =
        edited(BASE, EDITS(RIGHT, RIGHT "<group id='5' name='new'><properties>"
                                        "<property name='p' z='1'/></properties></group>"));
    assert_contains(merge_texts(BASE, json, theirs).messages,
                    "layer \"new\": their unknown content has no place in our file");
    const char *ours = edited(BASE, EDITS("door", "gate"));
    assert_warned(merge_texts(BASE, ours, json), ours,
                  "m.tmx:2: warning: their format, JSON, is not taken");
    assert_warned(merge_texts(BASE, BASE, edited(json, EDITS("door", "gate"))), ours,
                  "m.tmx:2: warning: their format, JSON, is not taken");
}

TEST(their_removals_apply_across_character_sets)
{
    const char *base =
        edited(BASE, EDITS(LEFT, " <!-- old -->\n" LEFT, "\"door\"", "\"door\" z='1'"));
    const char *const *latin = EDITS("UTF-8", "ISO-8859-1");
    assert_merged(merge_texts(base, edited(base, latin), BASE), edited(BASE, latin));
}

TEST(a_comment_that_both_added_is_at_each_place_and_a_move_is_pointed_out)
{
    const char *const *left = EDITS(LEFT, " <!-- todo -->\n" LEFT);
    const char *const *right = EDITS(RIGHT, " <!-- todo -->\n" RIGHT);
    assert_both_apply(BASE, left, right);
    const char *base = edited(BASE, left);
    const char *ours = edited(base, EDITS("door", "gate"));
    assert_merged(merge_texts(BASE, base, ours), ours);
    assert_warned(merge_texts(base, ours, edited(BASE, right)), ours,
                  "warning: their move of the comment near their line 26 is not taken");
}

TEST(their_text_between_elements_is_reported)
{
    const char *const *ours = EDITS("door", "gate");
    assert_conflict(ours, EDITS(LEFT, "Mind this" LEFT), "text or DOCTYPE near their line 24");
    assert_conflict(ours, EDITS("<map ", "<!DOCTYPE map>\n<map "), "DOCTYPE near their line 3");
    assert_conflict_in(edited(BASE, EDITS(LEFT, "<notes>Keep <b>this</b></notes>\n")), ours,
                       EDITS("Keep", "Drop"), "near their line 24 is not merged");
}

TEST(a_repeated_element_is_unknown_content)
{
    const char *base =
        edited(BASE, EDITS(LEFT, "<imagelayer id='3'><image/><image z='1'/></imagelayer>\n"));
    assert_both_apply(base, EDITS("door", "gate"), EDITS("z='1'", "z='2'"));
}

TEST(an_order_of_properties_that_contradicts_ours_is_pointed_out)
{
#define PROPERTY(name) "<property name='" name "'/>"
    const char *all = PROPERTY("a") PROPERTY("b") PROPERTY("c");
    const char *base = edited(BASE, EDITS(TILESET, "<properties>@</properties>" TILESET, "@", all));
    const char *const *ours = EDITS(all, PROPERTY("b") PROPERTY("a") PROPERTY("c"));
    assert_warned(merge_edits(base, ours, EDITS(all, PROPERTY("a") PROPERTY("c") PROPERTY("b"))),
                  edited(base, ours), "warning: the map: their order of the \"property\" items");
}

/* How cells are stored */

#define TILES "<data>\n<tile gid=\"1\"/>\n<tile gid=\"2\"/>\n</data>"
#define CSV "<data encoding=\"csv\">\n1,2\n</data>"
#define BASE64 "<data encoding=\"base64\">\n   AQAAAAIAAAA=\n  </data>"
#define CHUNK(x, gid) "<chunk x='" x "' y='0' width='1' height='1'>" gid "</chunk>\n"

static const char ROW[] = "<map width='2' height='1' tilewidth='8' tileheight='8'>\n"
                          "<layer id='1' name='row' width='2' height='1'>\n" TILES "</layer></map>";

static const char *chunked(void)
{
    return edited(ROW, EDITS("<map", "<map infinite='1'", TILES,
                             "<data encoding='csv'>\n" CHUNK("0", "1") CHUNK("16", "2") "</data>"));
}

TEST(their_encoding_is_taken_or_pointed_out)
{
    const char *message =
        "m.tmx:2: warning: layer \"row\": their encoding of its cells is not taken";
    const char *const *csv = EDITS(TILES, CSV);
    const char *const *marked = EDITS("\"2\"", "\"2\" z='1'");
    assert_both_apply(ROW, EDITS("row", "line"), csv);
    assert_warned(merge_edits(ROW, EDITS(TILES, BASE64), csv), edited(ROW, EDITS(TILES, BASE64)),
                  message);
    assert_warned(merge_edits(ROW, marked, csv), edited(ROW, marked), message);
}

TEST(their_unknown_content_among_cells_is_a_conflict)
{
    const char *const *ours = EDITS("row", "line");
    const char *const *marked = EDITS("\"2\"", "\"2\" z='1'");
    const char *message =
        "m.tmx:2: layer \"line\": the unknown content at 1 cell is not merged: (1, 0)";
    assert_conflict_in(ROW, ours, marked, message);
    assert_conflict_in(ROW, ours, EDITS("\"2\"/>", "\"2\"><note/></tile>"), message);
    assert_conflict_in(edited(ROW, marked), ours, EDITS(" z='1'", ""), message);
    assert_conflict_in(ROW, EDITS(TILES, CSV), EDITS("</data>", "<note/></data>"),
                       "their change to \"note\" has no place");
    assert_conflict_in(ROW, EDITS("<layer", "<old", "</layer", "</old"), marked,
                       "we deleted it, but they changed it");
    assert_both_apply(ROW, ours, EDITS("</data>", "<note/>\n</data>"));
}

TEST(their_unknown_content_on_a_chunk_is_a_conflict)
{
    assert_conflict_in(chunked(), EDITS(">1<", ">3<"), EDITS("x='16'", "x='16' z='1'"),
                       "the unknown content at 1 cell is not merged: (16, 0)");
    const char *base = edited(
        JSON, EDITS("\"a\":1", "\"infinite\":true", "}]}]",
                    "}]}, {\"id\":2, \"type\":\"tilelayer\", \"chunks\":[{\"x\":16, \"y\":0, "
                    "\"width\":1, \"height\":1, \"data\":[1]}]}]"));
    assert_conflict_in(base, EDITS("[1, 2]", "[3]"), EDITS("\"y\":0", "\"y\":0, \"z\":1"),
                       "the unknown content at 1 cell is not merged: (16, 0)");
}

TEST(our_unknown_content_outlives_their_painting)
{
    assert_merged(merge_edits(ROW, EDITS("\"2\"", "\"2\" z='1'"), EDITS("\"2\"", "\"3\"")),
                  edited(ROW, EDITS("\"2\"", "\"3\" z='1'")));
    const char *const *marked = EDITS("x='16'", "x='16' z='1'");
    assert_merged(merge_edits(chunked(), marked, EDITS(CHUNK("16", "2"), "")),
                  edited(edited(chunked(), marked), EDITS(">2<", ">0<")));
}

TEST(unknown_content_that_a_resize_loses_is_reported)
{
    Merged merged = merge_edits(ROW, EDITS("\"2\"", "\"2\" z='1'"),
                                EDITS("width='2'", "width='3'", "</data>", "<tile/></data>"));
    assert_contains(merged.messages, "the unknown content at 1 cell is not merged: (1, 0)");
    ck_assert_int_eq(merged.outcome, TS_MERGE_CONFLICTED);
}

TEST(comments_stay_with_their_chunk_or_cell)
{
    const char *const *ours = EDITS("row", "line");
    assert_both_apply(ROW, ours, EDITS("<tile gid=\"2\"", "<!-- c -->\n<tile gid=\"2\""));
    assert_both_apply(chunked(), ours, EDITS("<chunk x='16'", "<!-- c -->\n<chunk x='16'"));
    assert_contains(merge_edits(chunked(), ours, EDITS(">2<", ">2<!-- c --><")).text,
                    "<!-- c -->\n<chunk x='16'");
}

TEST(their_lines_end_as_ours_do)
{
    const char *const *windows = EDITS("\n", "\r\n");
    const char *theirs =
        edited(BASE, EDITS(KEY, KEY KEY, KEY "  <object id=\"2\"", KEY "  <object id=\"3\""));
    assert_merged(merge_texts(BASE, edited(BASE, windows), theirs), edited(theirs, windows));
}

/* Whole files */

TEST(files_without_ids_are_matched_by_likeness)
{
    const char *base = edited(BASE, EDITS(" id=\"1\"", "", " id=\"2\"", "", " id=\"3\"", ""));
    assert_both_apply(base,
                      EDITS("\"things\">\n", "\"things\">\n  <object x=\"3\"/>\n", "1,2,", "9,2,"),
                      EDITS("x=\"8\"", "x=\"9\"", "\"key\"", "\"card\"", "7,8", "7,9"));
}

TEST(with_an_empty_base_both_sides_added_the_file)
{
    const char *ours = edited(BASE, EDITS("0,0,0,0", "1,0,0,0"));
    assert_merged(merge_texts("", ours, edited(BASE, EDITS("0,0,0,0", "0,0,0,2"))),
                  edited(BASE, EDITS("0,0,0,0", "1,0,0,2")));
    Merged merged = merge_texts("", ours, edited(BASE, EDITS("x=\"8\"", "x=\"0\"")));
    assert_contains(merged.messages, "object 1 \"door\": both sides changed x");
    ck_assert_str_eq(merged.text, ours);
}

TEST(a_side_that_alone_changed_is_the_result)
{
    const char *respelled = edited(BASE, EDITS("\"", "'", "\n", "\r\n", "door", "gate"));
    assert_merged(merge_texts(BASE, BASE, respelled), respelled);
    assert_merged(merge_texts(BASE, respelled, BASE), respelled);
}

TEST(bad_input_is_refused_by_its_own_name)
{
    Merged merged = merge_texts(BASE, BASE, edited(BASE, EDITS("x=\"8\"", "x=\"far\"")));
    ck_assert_int_eq(merged.outcome, TS_MERGE_REFUSED);
    assert_contains(merged.messages, "theirs:12: object 1 \"door\": x is \"far\"");
    assert_contains(merge_texts("<tileset/>", BASE, BASE).messages, "base:1: this is a tileset");
    ck_assert_int_eq(merge_texts(BASE, "", BASE).outcome, TS_MERGE_REFUSED);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
