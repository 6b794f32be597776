#include "player/posthoc.h"

#include "player/json-line.h"

/* The viewer evaluates what is in ${{ }} in views alone, so these hold nothing of the user's. */
#define CELL_VIEWS                                                                                                     \
  "\"views\":{\"main\":[{\"$\":\"rect\",\"x\":\"${{ $.x }}\",\"y\":\"${{ $.y }}\",\"width\":1,\"height\":1,"           \
  "\"fill\":\"${{ color[$.type] }}\",\"alpha\":1}]},\n"                                                                \
  "\"pivot\":{\"x\":\"${{ $.x + 0.5 }}\",\"y\":\"${{ $.y + 0.5 }}\",\"scale\":1},\n"

/* The viewer joins events of one id into one node. Where a state is many nodes, its name is therefore followed by the
 * step that generated the node and its place among that step's children, or for a start, by its iteration. */
static char *
identify (const Run *run, const Node *node)
{
  Search *search = run->search;
  g_autofree char *name = problem_format_state (run->problem, node->state, STATE_AS_IN_FILE);
  NodeId first;

  if (!run_is_iterative (run) && run->space->target == TARGET_ONE_PATH)
    return g_steal_pointer (&name);
  if (node->parent == NO_NODE)
    return g_strdup_printf ("%s #0.%u", name, run_is_iterative (run) ? run_get_iteration (run) : 1);
  search_get_children (search, node->parent, &first);
  return g_strdup_printf ("%s #%" G_GUINT64_FORMAT ".%u", name, node->generated_at, node->id - first + 1);
}

static void
write_event (const Run *run, const char *type, NodeId id, GString *out)
{
  const Problem *problem = run->problem;
  Node node = search_get_node (run->search, id);
  g_autofree char *name = identify (run, &node);

  g_string_append_c (out, '{');
  json_line_string (out, "type", type);
  json_line_string (out, "id", name);
  if (node.parent != NO_NODE) {
    Node parent = search_get_node (run->search, node.parent);
    g_autofree char *parent_name = identify (run, &parent);
    json_line_string (out, "pId", parent_name);
  }
  json_line_number (out, "g", node.g);
  json_line_number (out, "h", node.h);
  json_line_number (out, "f", node.f);
  if (problem->kind->get_cell) {
    guint x;
    guint y;
    problem->kind->get_cell (problem, node.state, &x, &y);
    json_line_number (out, "x", x);
    json_line_number (out, "y", y);
  }
  if (node.status == NODE_PRUNED) {
    json_line_key (out, "pruned");
    g_string_append (out, "true");
  }
  g_string_append_c (out, '}');
}

static void
add_event (const Run *run, const char *type, NodeId id, GString *out)
{
  g_string_append (out, ",\n");
  write_event (run, type, id, out);
}

static void
begin (const Trace *trace, const Run *run, GString *out)
{
  g_string_append (out, "{\"version\":\"1.4.0\",\n");
  g_string_append (out, run->problem->kind->get_cell ? CELL_VIEWS : "");
  g_string_append (out, "\"events\":[\n");
  write_event (run, "source", search_get_current (run->search), out);
}

static void
write_step (const Trace *trace, const Run *run, bool blank, GString *out)
{
  Search *search = run->search;
  NodeId current = search_get_current (search);
  bool solved = run_shows_end (run) && search_get_status (search) == SEARCH_SOLVED;
  NodeId first;
  guint n_children = search_get_children (search, current, &first);

  add_event (run, solved ? "destination" : "expanding", current, out);
  for (NodeId id = first; id < first + n_children; id++)
    add_event (run, search_get_arrival (search, id, nullptr) == ARRIVAL_NEW ? "generating" : "updating", id, out);
  add_event (run, solved ? "end" : "closing", current, out);
}

const TraceFormat posthoc_format = {
  .name = "posthoc",
  .suffix = ".trace.json",
  .needs_start = true,
  .write_row = write_step,
  .begin = begin,
  .end = "\n]}\n",
};
