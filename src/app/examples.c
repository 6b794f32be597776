#include "app/examples.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

const Example examples[] = {
  { "trap", N_ ("A Trap on a Grid"), "" },
  { "swamp", N_ ("Round the Swamp"), "--moves 8 --versus dijkstra" },
  { "eight", N_ ("8-Puzzle"), "" },
  { "fifteen", N_ ("15-Puzzle with IDA*"), "--algorithm idastar --versus astar" },
  { "roads", N_ ("A Road Map"), "" },
  { "reopening", N_ ("Reopening a Node"), "--versus dijkstra" },
  { "knights", N_ ("Knights"), "" },
  { "pancakes", N_ ("Pancakes"), "" },
  { "rotation", N_ ("The Rotation Game"), "--algorithm idastar --versus astar" },
  { "all-dots", N_ ("Eat All the Dots"), "--goal all-dots" },
  { "kth-paths", N_ ("K-th Shortest Path"), "--versus astar:exact" },
  { "kth-walks", N_ ("K-th Shortest Walk"), "--versus dijkstra" },
  { nullptr },
};

const Example *
example_find (const char *name)
{
  for (const Example *example = examples; example->name; example++)
    if (g_str_equal (example->name, name))
      return example;
  return nullptr;
}

ProblemFile *
example_open (const Example *self, Options *options)
{
  g_autofree char *path = g_strdup_printf ("/io/github/starstep/Starstep/examples/%s.txt", self->name);
  g_autofree char *line = g_strstrip (g_strconcat ("starstep ", self->options, nullptr));
  g_auto (GStrv) arguments = g_strsplit (line, " ", 0);
  g_autoptr (GOptionContext) context = g_option_context_new (nullptr);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, nullptr);
  g_autoptr (GError) error = nullptr;

  options_add_to_context (options, context, true);
  g_option_context_parse_strv (context, &arguments, &error);
  g_assert_no_error (error);

  Source *source = source_new (_ (self->label), g_bytes_get_data (bytes, nullptr), g_bytes_get_size (bytes), &error);
  g_assert_no_error (error);
  ProblemFile *file = problem_file_new (source, nullptr, &error);
  g_assert_no_error (error);
  return file;
}
