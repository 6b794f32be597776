#include "problems/source.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static void
test_line_ends_and_byte_order_mark (void)
{
  static const char *const texts[] = { "a\n\nb c\n", "a\r\n\r\nb c", "a\r\rb c\r", "\ufeffa\n\r\nb c\r",
                                       "a\n\u00a0\nb\u00a0c" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (Source) source = source_new ("in", texts[i], strlen (texts[i]), nullptr);
    g_assert_cmpuint (source->n_lines, ==, 3);
    g_assert_cmpstr (source->lines[0].text, ==, "a");
    g_assert_true (line_is_blank (&source->lines[1]));
    g_assert_cmpstr (source->lines[2].text, ==, "b c");
    g_assert_cmpuint (source->lines[2].length, ==, 3);
  }
}

static void
assert_no_source (const char *text, gsize length, const char *message)
{
  g_autoptr (GError) error = nullptr;

  g_assert_null (source_new ("in", text, length, &error));
  g_assert_error (error, INPUT_ERROR, INPUT_ERROR_FILE);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_refuses_what_is_empty_or_not_text (void)
{
  assert_no_source ("", 0, "in: the file is empty");
  assert_no_source ("\xef\xbb\xbf \t\n\n", 7, "in: the file is empty");
  assert_no_source ("\xff\xfe"
                    "1\0",
                    4, "in:1: this is not UTF-8 text; save the file as UTF-8");
  assert_no_source ("\xff\xd8\xff\xe0", 4, "in: pictures of this format cannot be read; save it as PNG");
  assert_no_source ("PK\3\4\24\0", 6,
                    "in: workbooks and archives cannot be read; save the sheet as CSV in UTF-8, or unpack the archive");
  assert_no_source ("a\nb\xe9\n", 5, "in:2: this is not UTF-8 text; save the file as UTF-8");
  assert_no_source ("a\r\nb\r\n\0", 7, "in:3: this is not UTF-8 text; save the file as UTF-8");
}

static void
assert_unreadable (const char *path, const char *clue)
{
  g_autoptr (GError) error = nullptr;

  g_assert_null (source_new_from_path (path, &error));
  g_assert_true (g_str_has_prefix (error->message, path));
  g_assert_nonnull (strstr (error->message, clue));
}

static void
test_files_that_cannot_be_read_are_named (void)
{
  g_autofree char *path = nullptr;
  int file = g_file_open_tmp (nullptr, &path, nullptr);

  g_assert_cmpint (ftruncate (file, SOURCE_MAX_BYTES + 1), ==, 0);
  close (file);
  assert_unreadable (path, "larger than the limit of 512 MiB");
  g_remove (path);
  assert_unreadable (path, "No such file");
  assert_unreadable (g_get_tmp_dir (), "directory");
}

static void
test_messages_are_valid_text (void)
{
  g_autoptr (Source) source = source_new ("caf\xe9", "x", 1, nullptr);
  g_autoptr (GError) error = nullptr;

  g_assert_false (source_fail (source, 4, &error, "%.1s", "é"));
  g_assert_cmpstr (error->message, ==, "caf�:5: �");
}

static void
test_whole_numbers_in_any_spelling (void)
{
  static const char *const twelves[] = { "12", "012", "12.0", "1.200000000000000000e+01", "1.2E1" };
  static const char *const others[] = { "1.5", "12.", "-1", "0x10", "1e", "1+2", "nan" };
  guint value = 0;

  for (guint i = 0; i < G_N_ELEMENTS (twelves); i++) {
    g_assert_true (token_is_whole (twelves[i], strlen (twelves[i]), &value));
    g_assert_cmpuint (value, ==, 12);
  }
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (token_is_whole (others[i], strlen (others[i]), &value));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, nullptr);
  g_test_add_func ("/problems/source/line-ends-and-byte-order-mark", test_line_ends_and_byte_order_mark);
  g_test_add_func ("/problems/source/refuses-what-is-empty-or-not-text", test_refuses_what_is_empty_or_not_text);
  g_test_add_func ("/problems/source/files-that-cannot-be-read-are-named", test_files_that_cannot_be_read_are_named);
  g_test_add_func ("/problems/source/messages-are-valid-text", test_messages_are_valid_text);
  g_test_add_func ("/problems/source/whole-numbers-in-any-spelling", test_whole_numbers_in_any_spelling);
  return g_test_run ();
}
