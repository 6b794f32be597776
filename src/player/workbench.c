#include "player/workbench.h"

static const Site nowhere = { SITE_NONE };

static void
note_shown (Workbench *self, Problem *problem)
{
  g_autoptr (Problem) old = self->shown;
  const Editor *editor = editor_find (problem);

  self->shown = problem_ref (problem);
  if (editor != self->editor)
    self->tool = editor->tools;
  self->editor = editor;
}

Workbench *
workbench_new (Problem *problem, WorkbenchHost host)
{
  Workbench *self = g_new (Workbench, 1);

  *self = (Workbench){ host, history_new (problem, HISTORY_BUDGET), .brush = 1, .cost = USUAL_COST,
                       .sites = g_array_new (false, false, sizeof (Site)) };
  note_shown (self, problem);
  return self;
}

void
workbench_free (Workbench *self)
{
  history_free (self->history);
  problem_unref (self->shown);
  g_clear_pointer (&self->base, problem_unref);
  g_array_unref (self->sites);
  g_free (self);
}

/* null stands for the problem as it was before the change under way. */
static bool
show (Workbench *self, Problem *problem, GError **error)
{
  if (problem == nullptr)
    problem = history_peek (self->history, 0);
  if (problem != self->shown && !self->host.show (problem, self->host.data, error))
    return false;
  note_shown (self, problem);
  return true;
}

/* Takes what an editor has returned. */
static bool
show_outcome (Workbench *self, Problem *made, GError *fault, GError **error)
{
  g_autoptr (Problem) problem = made;

  if (fault == nullptr)
    return show (self, problem, error);
  g_propagate_error (error, fault);
  return false;
}

static void
commit (Workbench *self)
{
  if (self->shown != history_peek (self->history, 0))
    history_push (self->history, self->shown);
}

static Problem *
dup_base (const Workbench *self)
{
  Problem *pinned = self->host.pin ? self->host.pin (self->shown) : nullptr;
  return pinned ? pinned : problem_ref (self->shown);
}

static void
drop_stroke (Workbench *self)
{
  g_clear_pointer (&self->base, problem_unref);
  self->selected = self->anchor = nowhere;
}

void
workbench_follow (Workbench *self, Problem *problem, bool is_change)
{
  drop_stroke (self);
  note_shown (self, problem);
  if (is_change) {
    commit (self);
  } else {
    history_free (self->history);
    self->history = history_new (problem, HISTORY_BUDGET);
  }
}

bool
workbench_make_change (Workbench *self, Problem *problem, GError **error)
{
  drop_stroke (self);

  bool ok = show (self, problem, error);
  commit (self);
  return ok;
}

bool
workbench_cancel (Workbench *self)
{
  bool was_busy = self->base || self->selected.type != SITE_NONE || self->anchor.type != SITE_NONE;

  drop_stroke (self);
  if (!show (self, nullptr, nullptr))
    commit (self);
  return was_busy;
}

bool
workbench_use (Workbench *self, const Tool *tool, guint32 seed, GError **error)
{
  workbench_cancel (self);
  if (tool->gesture != GESTURE_COMMAND) {
    self->tool = tool;
    return true;
  }

  g_autoptr (Problem) base = dup_base (self);
  GError *fault = nullptr;
  Problem *made = tool->apply (base, &(Stroke){ .seed = seed }, &fault);
  bool ok = show_outcome (self, made, fault, error);
  commit (self);
  return ok;
}

bool
workbench_accepts (const Workbench *self, Site site)
{
  return (self->tool->begins_on >> site.type & 1) != 0;
}

static bool
is_same_part (Site a, Site b)
{
  return a.type == b.type && a.index == b.index;
}

void
workbench_press (Workbench *self, Site site)
{
  Site first = self->anchor.type == SITE_NONE ? site : self->anchor;
  bool completes = self->anchor.type != SITE_NONE;

  workbench_cancel (self);
  if (!workbench_accepts (self, site))
    return;
  self->base = dup_base (self);
  self->has_grown = true;
  self->has_varied = completes;
  g_array_append_val (g_array_set_size (self->sites, 0), first);
  if (self->tool->gesture == GESTURE_PAIR) {
    self->anchor = first;
    g_array_append_val (self->sites, site);
  }
}

void
workbench_drag (Workbench *self, Site site)
{
  if (self->base == nullptr || self->tool->gesture == GESTURE_CLICK)
    return;

  Site *last = &g_array_index (self->sites, Site, self->sites->len - 1);
  bool is_pair = self->tool->gesture == GESTURE_PAIR;
  if (is_same_part (site, *last) && (is_pair || (site.x == last->x && site.y == last->y)))
    return;
  if (is_pair)
    *last = site;
  else
    g_array_append_val (self->sites, site);
  self->has_grown = self->has_varied = true;
}

static Stroke
get_stroke (const Workbench *self)
{
  return (Stroke){ (const Site *) self->sites->data, self->sites->len, self->brush, self->cost };
}

static bool
is_whole (const Workbench *self, const Stroke *stroke)
{
  return self->tool->gesture != GESTURE_PAIR ||
         (workbench_accepts (self, stroke->sites[1]) && !is_same_part (stroke->sites[0], stroke->sites[1]));
}

bool
workbench_flush (Workbench *self, GError **error)
{
  if (self->base == nullptr || !self->has_grown)
    return true;

  Stroke stroke = get_stroke (self);
  GError *fault = nullptr;
  Problem *made = is_whole (self, &stroke) ? self->tool->apply (self->base, &stroke, &fault) : nullptr;
  self->has_grown = false;
  return show_outcome (self, made, fault, error);
}

bool
workbench_release (Workbench *self, GError **error)
{
  if (self->base == nullptr)
    return true;

  bool ok = workbench_flush (self, error);
  g_autoptr (Problem) base = g_steal_pointer (&self->base);
  Stroke stroke = get_stroke (self);
  commit (self);
  if (self->tool->select && is_whole (self, &stroke))
    self->selected = self->tool->select (base, self->shown, &stroke);
  if (self->has_varied)
    self->anchor = nowhere;
  return ok;
}

GArray *
workbench_list_fields (const Workbench *self)
{
  GArray *fields = settings_new ();

  if (self->editor->list_fields)
    self->editor->list_fields (self->shown, self->selected, fields);
  return fields;
}

/* Whether the text was another way to write what the field holds, as 2.0 is of 2. */
static bool
reads_alike (const Workbench *self, const Problem *made, guint index, const char *value)
{
  g_autoptr (GArray) fields = settings_new ();

  self->editor->list_fields (made, self->selected, fields);
  return g_str_equal (g_array_index (fields, Setting, index).value, value);
}

bool
workbench_set_field (Workbench *self, const char *key, const char *text, GError **error)
{
  g_autoptr (GArray) fields = workbench_list_fields (self);

  for (guint i = 0; i < fields->len && self->base == nullptr; i++) {
    const Setting *field = &g_array_index (fields, Setting, i);
    if (!g_str_equal (field->key, key) || g_str_equal (field->value, text))
      continue;

    g_autoptr (Problem) base = dup_base (self);
    GError *fault = nullptr;
    Problem *made = self->editor->set_field (base, self->selected, key, text, &fault);
    if (made && reads_alike (self, made, i, field->value))
      g_clear_pointer (&made, problem_unref);
    if (!show_outcome (self, made, fault, error))
      return false;
    self->anchor = nowhere;
    commit (self);
  }
  return true;
}

bool
workbench_can_travel (const Workbench *self, int offset)
{
  return history_peek (self->history, offset) != nullptr;
}

bool
workbench_travel (Workbench *self, int offset, GError **error)
{
  workbench_cancel (self);
  if (!workbench_can_travel (self, offset))
    return true;
  if (!show (self, history_peek (self->history, offset), error))
    return false;
  history_move (self->history, offset);
  return true;
}
