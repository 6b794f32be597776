#include "player/facts.h"

#include "player/narration.h"
#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>

/* A node's place is looked for among so many. */
constexpr int MOST_PLACES = 1000;
#define STEP_LINK "step:"

static void
fact_clear (gpointer data)
{
  for (guint i = 0; i < MAX_LANES; i++)
    g_free (((Fact *) data)->values[i]);
}

static GArray *
facts_new (void)
{
  GArray *facts = g_array_new (false, false, sizeof (Fact));

  g_array_set_clear_func (facts, fact_clear);
  return facts;
}

/* Takes `value`. */
static Fact *
add (GArray *facts, const char *label, char *value)
{
  Fact fact = { label, { value } };

  g_array_append_val (facts, fact);
  return &g_array_index (facts, Fact, facts->len - 1);
}

static char *
make_link (guint64 step, const char *words)
{
  return g_markup_printf_escaped ("<a href='" STEP_LINK "%" G_GUINT64_FORMAT "'>%s</a>", step, words);
}

bool
facts_read_link (const char *address, guint64 *step)
{
  return g_str_has_prefix (address, STEP_LINK) &&
         g_ascii_string_to_unsigned (address + strlen (STEP_LINK), 10, 0, G_MAXUINT64, step, nullptr);
}

static char *
link_step (const Run *run, guint64 step)
{
  g_autofree char *words = g_strdup_printf (
    step > search_get_shown (run->search) ? _ ("later, at step %s") : _ ("step %s"), count_text (step).text);
  return make_link (step, words);
}

Node
facts_foresee (const Run *run, const void *state, NodeId id)
{
  Search *search = run->search;
  guint64 shown = search_get_shown (search);
  Node node = { .id = NO_NODE };

  if (run_is_iterative (run))
    return node;
  search_show (search, search_get_steps (search));
  id = id == NO_NODE ? search_find (search, state) : id;
  if (id != NO_NODE)
    node = search_get_node (search, id);
  search_show (search, shown);
  return node;
}

static char *
tell_selection (const Run *run, guint64 step, NodeStatus status)
{
  if (step > 0)
    return link_step (run, step);
  if (status == NODE_PRUNED)
    return g_strdup (_ ("no, it is pruned"));
  if (status == NODE_REPLACED)
    return g_strdup (_ ("no, it is replaced"));
  return g_strdup (search_get_status (run->search) == SEARCH_RUNNING || run_is_iterative (run) ? _ ("not yet")
                                                                                               : _ ("never"));
}

static char *
tell_place (const Run *run, NodeId id)
{
  NodeId ids[MOST_PLACES];
  guint count = search_list_open (run->search, ids, MOST_PLACES);

  for (guint i = 0; i < count; i++)
    if (ids[i] == id)
      return g_strdup_printf (_ ("%s of %s"), count_text (i + 1).text,
                              count_text (search_get_counts (run->search).open).text);
  return g_strdup_printf (_ ("after the first %s"), count_text (count).text);
}

static void
add_parent (GArray *facts, const Run *run, const Node *node)
{
  const Problem *problem = run->problem;
  const void *parent = search_get_node (run->search, node->parent).state;
  g_autoptr (GString) text = g_string_new (nullptr);

  if (problem->kind->write_move) {
    problem->kind->write_move (problem, parent, node->state, STATE_FOR_PEOPLE, text);
    add (facts, _ ("Last move"), g_markup_escape_text (text->str, -1));
    g_string_truncate (text, 0);
  }
  problem->kind->write_state (problem, parent, STATE_FOR_PEOPLE, text);
  add (facts, _ ("Parent"), g_markup_printf_escaped ("<a href='parent'>%s</a>", text->str));
}

GArray *
facts_of_node (const Run *run, const void *state, NodeId id, bool in_full)
{
  GArray *facts = facts_new ();
  Node future = facts_foresee (run, state, id);

  if (id == NO_NODE && run_is_iterative (run)) {
    add (facts, _ ("On the stack"), g_strdup (_ ("no")));
  } else if (id == NO_NODE) {
    add (facts, _ ("Generated"), tell_selection (run, future.generated_at, NODE_OPEN));
    add (facts, _ ("Expanded"), tell_selection (run, future.selected_at, NODE_OPEN));
  }
  if (id == NO_NODE)
    return facts;

  Node node = search_get_node (run->search, id);
  NodeId previous;
  Arrival arrival = search_get_arrival (run->search, id, &previous);
  bool is_answer = run->space->ops->is_goal (run->space, state);

  if (!in_full)
    add (facts, "f", narrate_sum (run, &node));
  else if (node.parent != NO_NODE)
    add_parent (facts, run, &node);
  add (facts, arrival == ARRIVAL_REOPENED ? _ ("Reopened") : _ ("Generated"), link_step (run, node.generated_at));
  if (arrival != ARRIVAL_NEW && in_full)
    add (facts, _ ("Before that"),
         g_strdup_printf ("g = %s", cost_text (search_get_node (run->search, previous).g).text));
  add (facts, is_answer ? _ ("Selected") : _ ("Expanded"),
       future.id == NO_NODE ? tell_selection (run, search_find_selection (run->search, id), node.status)
                            : tell_selection (run, future.selected_at, future.status));
  if (node.status == NODE_OPEN && in_full)
    add (facts, run_is_iterative (run) ? _ ("Place in line") : _ ("Place in open list"), tell_place (run, id));
  return facts;
}

void
facts_add_true_cost (GArray *facts, const TrueCosts *truth, const Run *run, const void *state, NodeId id)
{
  double cost = true_costs_get (truth, state);
  double h = id == NO_NODE ? 0 : search_get_node (run->search, id).h;

  if (isnan (cost) && truth->all_goals)
    add (facts, _ ("True cost h*"), g_strdup_printf (_ ("over %s"), cost_text (true_costs_get_radius (truth)).text));
  else if (h > cost + 1e-8)
    add (facts, _ ("True cost h*"), g_strdup_printf (_ ("<b>%s, below h</b>"), cost_apart_text (cost, h).text));
  else if (!isnan (cost))
    add (facts, _ ("True cost h*"), g_strdup (cost_text (cost).text));
}

GArray *
facts_of_audit (const Audit *audit)
{
  GArray *facts = facts_new ();

  add (facts, _ ("States with h > h*"), g_strdup (count_text (audit->n_inadmissible).text));
  add (facts, _ ("Inconsistent moves"), g_strdup (count_text (audit->n_inconsistent).text));
  add (facts, _ ("Goals with h > 0"), g_strdup (count_text (audit->n_nonzero_goals).text));
  return facts;
}

GArray *
facts_of_hits (const Watch *watch, guint count, guint most)
{
  GArray *facts = facts_new ();

  for (guint i = count; i-- > count - MIN (count, most);) {
    Hit hit = watch_get_hit (watch, i);
    g_autofree char *words = g_strdup_printf (_ ("Step %s"), count_text (hit.step).text);
    add (facts, nullptr, make_link (hit.step, words))->values[1] = watch_tell_hit (watch, hit, false);
  }
  return facts;
}

double
effective_branching_factor (guint64 generated, guint depth)
{
  double low = 1;
  double high = pow ((double) generated, 1.0 / depth);

  for (guint i = 0; i < 60 && high > low; i++) {
    double b = (low + high) / 2;
    if (b * (pow (b, depth) - 1) < (double) generated * (b - 1))
      low = b;
    else
      high = b;
  }
  return low;
}

typedef enum {
  ROW_STEPS,
  ROW_EXPANDED,
  ROW_GENERATED,
  ROW_REOPENED,
  ROW_HELD,
  ROW_MEMORY,
  ROW_COST,
  ROW_BRANCHING,
  N_ROWS
} Row;

static char *
tell_outcome (const Run *run, Row row)
{
  SearchStatus status = search_get_status (run->search);

  if (status != SEARCH_SOLVED && row == ROW_COST)
    return g_strdup (status == SEARCH_RUNNING ? _ ("not yet") : status == SEARCH_LIMIT ? _ ("stopped") : _ ("none"));
  if (row == ROW_COST)
    return g_strdup (cost_text (run_get_cost (run)).text);

  g_autoptr (Path) path = status == SEARCH_SOLVED ? run_dup_solution (run) : nullptr;
  if (path == nullptr || path->length == 1)
    return g_strdup ("–");
  return g_strdup (
    cost_text (effective_branching_factor (search_get_totals (run->search).generated, path->length - 1)).text);
}

static char *
tell_row (const Run *run, Row row, bool whole)
{
  SearchCounts counts = search_get_counts (run->search);
  SearchTotals totals = whole ? search_get_totals (run->search)
                              : (SearchTotals){ search_get_shown (run->search), counts.expanded, counts.generated,
                                                counts.reopened, run_is_iterative (run) ? counts.closed : counts.open };
  const guint64 numbers[] = { totals.steps, totals.expanded, totals.generated, totals.reopened, totals.peak };

  if (row == ROW_MEMORY)
    return g_format_size (totals.memory);
  if (row > ROW_MEMORY)
    return tell_outcome (run, row);
  return g_strdup (numbers[row] < 100000000 ? count_text (numbers[row]).text : short_count_text (numbers[row]).text);
}

GArray *
facts_of_runs (const Player *player, bool whole)
{
  bool has_stack = false;

  for (guint lane = 0; lane < player_count_lanes (player); lane++)
    has_stack |= run_is_iterative (player_get_run (player, lane));

  const char *held = has_stack ? (whole ? _ ("Most at once") : _ ("Open / stack"))
                     : whole   ? _ ("Most open")
                               : _ ("Open");
  const char *const labels[N_ROWS] = {
    _ ("Steps"), _ ("Expanded"), _ ("Generated"), _ ("Reopened"), held, _ ("Memory"), _ ("Cost"), _ ("Branching b*"),
  };
  GArray *facts = facts_new ();
  Fact *head = add (facts, "", nullptr);

  for (guint lane = 0; lane < player_count_lanes (player); lane++) {
    g_autofree char *name = player_name_lane (player, lane);
    head->values[lane] = g_markup_printf_escaped ("<b>%s</b>", name);
  }
  for (Row row = 0; row < (whole ? N_ROWS : ROW_MEMORY); row++) {
    Fact *fact = add (facts, labels[row], nullptr);
    for (guint lane = 0; lane < player_count_lanes (player); lane++)
      fact->values[lane] = tell_row (player_get_run (player, lane), row, whole);
  }
  return facts;
}
