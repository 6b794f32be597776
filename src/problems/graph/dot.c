/* Graphviz's DOT language. Its own parser reads it, in gvpr: a child process, since the library keeps state between
 * files, and one that lays nothing out, and so never opens the images and fonts that a file may name. */
#include "problems/graph/graph-formats.h"
#include "problems/graph/table.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

constexpr gsize MOST_BYTES = (gsize) 64 << 20;
/* A few lines, such as "{a b c …} -> {a b c …}", can stand for any number of edges. */
constexpr rlim_t MOST_CHILD_MEMORY = (rlim_t) 2 << 30;
constexpr int HEADER_LINES = 200;

/* Prints a record for each graph, node and edge: a letter, and then each text as its length, a colon and its bytes.
 * gvpr visits edges node by node. Those without a key compare by their place in the file, so a Shell sort restores it
 * in graphs that are small enough for anyone to follow the order. */
static const char program[] =
  "BEGIN { edge_t edges[int]; edge_t e; int n, i, j, gap, sorts;"
  "  void put(string text) { printf('%d:%s', length(text), text); }"
  "  void attribute(obj_t owner, string key) { if (hasAttr(owner, key)) put(aget(owner, key)); else put(''); } }"
  "BEG_G { n = 0; sorts = nEdges($G) <= 5000; printf('G1:%d', isDirect($G) != 0); }"
  "N { printf('N'); put($.name); attribute($, 'pos'); attribute($, 'h'); }"
  "E { edges[n++] = $; if (sorts && rindex($.name, ']') == length($.name) - 1) sorts = 0; }"
  "END_G {"
  "  for (gap = n; sorts && gap > 1;) {"
  "    gap = gap / 3 + 1;"
  "    for (i = gap; i < n; i++) {"
  "      e = edges[i];"
  "      for (j = i; j >= gap && e < edges[j - gap]; j -= gap) edges[j] = edges[j - gap];"
  "      edges[j] = e; } }"
  "  for (i = 0; i < n; i++) {"
  "    e = edges[i]; printf('E'); put(e.tail.name); put(e.head.name);"
  "    attribute(e, 'dir'); attribute(e, 'label'); attribute(e, 'weight'); attribute(e, 'len');"
  "    attribute(e, 'cost'); attribute(e, 'length'); attribute(e, 'distance'); } }";

enum { TAIL, HEAD, DIRECTION, LABEL, WEIGHT, LEN, COST, LENGTH, DISTANCE, MOST_TEXTS };

enum { NAME, POSITION, ESTIMATE, NODE_TEXTS };

typedef struct {
  const Source *source;
  GraphBuilder *builder;
  GString *texts[MOST_TEXTS];
  guint n_graphs;
  guint n_costless;
  bool meant_costs;
  GString *costless;
  Marks marks;
} Reader;

/* Where the graph begins in the joined lines, below any titles and comments, or -1. */
static int
find_header (const char *text)
{
  g_autoptr (GRegex) header = g_regex_new (
    "/\\*(?s:.*?)\\*/(*SKIP)(*FAIL)|(?://|^#).*(*SKIP)(*FAIL)|"
    "(?:^|(?<=\\*/))[ \\t]*+(?:strict\\s++)?(?:di)?graph\\b\\s*+(?:\"[^\"]*+\"|[^\\s{/]++)?(?:\\s|//.*+)*+\\{",
    G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;
  int start = -1;

  if (g_regex_match_full (header, text, (gssize) strnlen (text, 1 << 14), 0, 0, &match, nullptr))
    g_match_info_fetch_pos (match, 0, &start, nullptr);
  return start;
}

static Fit
recognize (const Source *source)
{
  g_autoptr (GString) text = source_join_lines (source, 0, MIN (source->n_lines, HEADER_LINES));
  return strchr (text->str, '{') && find_header (text->str) >= 0 ? FIT_CERTAIN : FIT_NONE;
}

static void
limit_child_cb (gpointer data)
{
  setrlimit (RLIMIT_AS, &(struct rlimit){ MOST_CHILD_MEMORY, MOST_CHILD_MEMORY });
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

/* Fails on Graphviz's first error, and passes on its first warning, each with the line that it names. */
static bool
take_complaints (Reader *self, GBytes *complaints, GError **error)
{
  gsize size;
  const char *bytes = g_bytes_get_data (complaints, &size);
  g_autofree char *text = g_utf8_make_valid (size ? bytes : "", (gssize) size);
  const char *fault = strstr (text, "Error: ");
  g_autoptr (GRegex) parts =
    g_regex_new ("(?:Error|Warning): (?:<stdin>: )?(.*?) in line ([0-9]+)(?: of <stdin>)?(.*)", 0, 0, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;

  if (!g_regex_match (parts, fault ? fault : text, 0, &match))
    return fault == nullptr || source_fail (self->source, NO_LINE, error, "%.*s", (int) strcspn (fault, "\n"), fault);

  g_autofree char *number = g_match_info_fetch (match, 2);
  g_autofree char *message = g_match_info_expand_references (match, "\\1\\3", nullptr);
  guint line = CLAMP (g_ascii_strtoull (number, nullptr, 10), 1, self->source->n_lines) - 1;
  if (fault)
    return source_fail (self->source, line, error, "%.200s", message);
  graph_builder_warn (self->builder, line, "%.200s", message);
  return true;
}

/* The graph's text in a file without a name, or -1. A pipe would kill this process if the child ended early. */
static int
write_input (const Source *source, GError **error)
{
  g_autoptr (GString) text = source_join_lines (source, 0, source->n_lines);

  if (text->len > MOST_BYTES) {
    source_fail (source, NO_LINE, error, _ ("the file is larger than the limit of %u MiB for DOT"),
                 (guint) (MOST_BYTES >> 20));
    return -1;
  }
  for (int i = find_header (text->str); i-- > 0;)
    text->str[i] = text->str[i] == '\n' ? '\n' : ' ';

  FILE *file = tmpfile ();
  int descriptor = file && fwrite (text->str, 1, text->len, file) == text->len && fseek (file, 0, SEEK_SET) == 0
                     ? fcntl (fileno (file), F_DUPFD_CLOEXEC, 0)
                     : -1;
  if (descriptor < 0)
    source_fail (source, NO_LINE, error, _ ("no temporary copy for Graphviz could be made: %s"), g_strerror (errno));
  if (file)
    fclose (file);
  return descriptor;
}

static GBytes *
run_graphviz (Reader *self, GError **error)
{
  const Source *source = self->source;
  int input = write_input (source, error);

  if (input < 0)
    return nullptr;

  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *script = g_strdelimit (g_strdup (program), "'", '"');
  g_subprocess_launcher_take_stdin_fd (launcher, input);
  g_subprocess_launcher_set_child_setup (launcher, limit_child_cb, nullptr, nullptr);
  g_autoptr (GSubprocess) child = g_subprocess_launcher_spawn (launcher, nullptr, "gvpr", script, nullptr);
  if (child == nullptr) {
    source_fail (source, NO_LINE, error, _ ("reading DOT takes Graphviz and its program gvpr; install Graphviz"));
    return nullptr;
  }

  g_autoptr (GBytes) output = nullptr;
  g_autoptr (GBytes) complaints = nullptr;
  bool ended = g_subprocess_communicate (child, nullptr, source->progress ? source->progress->cancellable : nullptr,
                                         &output, &complaints, nullptr);
  if (!ended)
    g_subprocess_force_exit (child);
  if (!source_proceed (source, 0, 0, error) || (ended && !take_complaints (self, complaints, error)))
    return nullptr;
  if (ended && g_subprocess_get_successful (child))
    return g_steal_pointer (&output);
  source_fail (source, NO_LINE, error,
               _ ("Graphviz gave up on this graph, which may need more than the limit of %u GiB"),
               (guint) (MOST_CHILD_MEMORY >> 30));
  return nullptr;
}

static bool
take_texts (Reader *self, const char **at, const char *end, guint count)
{
  for (guint i = 0; i < count; i++) {
    gsize length = 0;
    for (; *at < end && g_ascii_isdigit (**at); ++*at)
      length = MIN (length * 10 + (**at - '0'), MOST_BYTES);
    if (length >= (gsize) (end - *at) || **at != ':' || !g_utf8_validate_len (*at + 1, length, nullptr))
      return false;
    g_string_append_len (g_string_truncate (self->texts[i], 0), *at + 1, (gssize) length);
    *at += length + 1;
  }
  return true;
}

/* Graphviz keeps no lines, so a message points to the first that holds both the number and the node or the tail. */
static guint
locate (const Reader *self, const char *cost)
{
  for (guint line = 0; line < self->source->n_lines; line++)
    if (strstr (self->source->lines[line].text, cost) &&
        strstr (self->source->lines[line].text, self->texts[TAIL]->str))
      return line;
  return NO_LINE;
}

static bool
take_node (Reader *self, GError **error)
{
  guint32 vertex = graph_builder_add_vertex (self->builder, self->texts[NAME]->str);
  g_auto (GStrv) numbers = g_strsplit (g_strdelimit (self->texts[POSITION]->str, "!", ' '), ",", 3);
  const char *value = g_strstrip (self->texts[ESTIMATE]->str);
  Estimate estimate;
  Point point;

  if (g_strv_length (numbers) >= 2 && graph_parse_point (g_strstrip (numbers[0]), g_strstrip (numbers[1]), &point))
    graph_builder_set_position (self->builder, vertex, point);
  if (*value == '\0')
    return true;
  if (!table_parse_value (self->source, NO_LINE, value, &estimate, &self->marks, nullptr))
    return table_parse_value (self->source, locate (self, value), value, &estimate, &self->marks, error);
  graph_builder_set_estimate (self->builder, vertex, estimate);
  return true;
}

/* The text of the edge's cost, or null. */
static const char *
choose_cost (Reader *self)
{
  const char *label = g_strstrip (self->texts[LABEL]->str);
  Decimal number;

  if (decimal_parse (label, &number, nullptr))
    return label;
  for (guint i = WEIGHT; i < MOST_TEXTS; i++)
    if (*g_strstrip (self->texts[i]->str))
      return self->texts[i]->str;
  if (self->n_costless++ == 0)
    g_string_printf (self->costless, _ ("“%s” to “%s”"), self->texts[TAIL]->str, self->texts[HEAD]->str);
  self->meant_costs |= strpbrk (label, "0123456789") != nullptr;
  return nullptr;
}

static bool
take_edge (Reader *self, GError **error)
{
  bool directed = graph_builder_get_defaults (self->builder)->directed;
  const char *direction = directed ? self->texts[DIRECTION]->str : "";
  bool back = g_ascii_strcasecmp (direction, "back") == 0;
  bool two_way = g_ascii_strcasecmp (direction, "both") == 0 || g_ascii_strcasecmp (direction, "none") == 0;
  guint32 from = graph_builder_add_vertex (self->builder, self->texts[back ? HEAD : TAIL]->str);
  guint32 to = graph_builder_add_vertex (self->builder, self->texts[back ? TAIL : HEAD]->str);
  const char *text = choose_cost (self);
  Decimal cost = DECIMAL_ONE;
  guint line = NO_LINE;

  self->meant_costs |= text != nullptr;
  if (text && !graph_parse_cost (self->source, NO_LINE, text, &cost, nullptr))
    return graph_parse_cost (self->source, locate (self, text), text, &cost, error);
  if (text && (cost.digits < 0 || decimal_to_double (cost) > DECIMAL_MOST))
    line = locate (self, text);
  return graph_builder_add_edge (self->builder, from, to, cost, two_way, line, error);
}

static bool
take_records (Reader *self, GBytes *output, GError **error)
{
  gsize size;
  const char *begin = g_bytes_get_data (output, &size);

  for (const char *at = begin; size > 0 && at < begin + size;) {
    char tag = *at++;
    if (!take_texts (self, &at, begin + size, tag == 'E' ? MOST_TEXTS : tag == 'N' ? NODE_TEXTS : 1))
      return source_fail (self->source, NO_LINE, error, _ ("Graphviz’s answer is not understood"));
    if (tag == 'G' && self->n_graphs++ > 0) {
      graph_builder_warn (self->builder, NO_LINE, _ ("only the first of the file’s graphs is read"));
      break;
    }
    if (tag == 'G')
      graph_builder_get_defaults (self->builder)->directed = self->texts[0]->str[0] != '0';
    else if (!(tag == 'N' ? take_node : take_edge) (self, error) ||
             !source_proceed (self->source, at - begin, size, error))
      return false;
  }
  marks_warn (&self->marks, false, self->source, graph_builder_get_warnings (self->builder));
  if (self->meant_costs && self->n_costless > 0)
    graph_builder_warn (self->builder, NO_LINE,
                        ngettext ("%u edge has no number as its label, weight or len, and costs 1: %s",
                                  "%u edges have no number as their label, weight or len, and cost 1, the first %s",
                                  self->n_costless),
                        self->n_costless, self->costless->str);
  return true;
}

static bool
read_file (ProblemFile *file, GError **error)
{
  g_autoptr (GraphBuilder) builder = graph_builder_new (file->source);
  g_autoptr (GString) costless = g_string_new (nullptr);
  Reader self = { file->source, builder, .costless = costless };
  g_autoptr (GBytes) output = run_graphviz (&self, error);

  for (guint i = 0; i < MOST_TEXTS; i++)
    self.texts[i] = g_string_new (nullptr);
  bool ok = output && take_records (&self, output, error);
  for (guint i = 0; i < MOST_TEXTS; i++)
    g_string_free (self.texts[i], true);
  return ok && graph_file_finish (file, builder, error);
}

const Format dot_format = {
  .name = "dot",
  .label = N_ ("Graphviz DOT"),
  .recognize = recognize,
  .read = read_file,
  .get_case = graph_file_get_case,
};
