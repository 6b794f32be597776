#include "player/lesson.h"

#include "player/stored.h"
#include "problems/archive.h"

static constexpr gsize LONGEST_HEURISTIC = (gsize) 256 << 20;

const RunSpec *
moment_get_spec (const Moment *self, guint side)
{
  return side == 0 ? &self->options.staging.left : &self->options.spec;
}

bool
moment_has_own_heuristic (const Moment *self, guint side)
{
  const char *name = moment_get_spec (self, side)->heuristic;
  return name && !choice_find (self->problem->kind->get_heuristics (self->problem), name);
}

/* A script is taken as the run has it, whatever has become of its file. */
static bool
gather (Moment *self, const Document *document, guint side, GError **error)
{
  RunSpec *spec = side == 0 ? &self->options.staging.left : &self->options.spec;
  bool is_shown = side + document->n_lanes >= MAX_LANES;
  const Run *run = is_shown ? player_get_run (document->player, side + document->n_lanes - MAX_LANES) : nullptr;

  *spec = document->specs[side];
  if (spec->command)
    run_spec_set (spec, "heuristic", "", nullptr);
  if (!moment_has_own_heuristic (self, side))
    return true;
  if (run && spec->heuristic_text == nullptr && run->spec.heuristic == spec->heuristic)
    spec->heuristic_text = run->spec.heuristic_text;
  return run_spec_load_text (spec, LONGEST_HEURISTIC, is_shown ? error : nullptr) ||
         (!is_shown && run_spec_set (spec, "heuristic", "", nullptr));
}

bool
moment_capture (Moment *self, const Document *document, const Looks *looks, GError **error)
{
  *self = (Moment){ problem_ref (document->problem), OPTIONS_DEFAULT };
  self->options.has_versus = document->n_lanes > 1;
  self->options.step = player_get_step (document->player);
  self->options.staging = (Staging){ .is_document = true, .looks = *looks, .breakpoints = document->breakpoints };
  return gather (self, document, 0, error) && gather (self, document, 1, error);
}

void
moment_clear (Moment *self)
{
  g_clear_pointer (&self->problem, problem_unref);
}

static void
stop_free (gpointer data)
{
  Stop *self = data;

  moment_clear (&self->moment);
  wording_free (self->text);
  g_free (self);
}

Lesson *
lesson_new (void)
{
  Lesson *self = g_new (Lesson, 1);

  *self = (Lesson){ wording_read (nullptr, "title"), g_strdup (""), g_ptr_array_new_with_free_func (stop_free) };
  return self;
}

Lesson *
lesson_read (const ProblemFile *file, GError **error)
{
  const Groups *groups = archive_get_groups (file);
  g_autoptr (Lesson) self = lesson_new ();

  if (groups == nullptr)
    return g_steal_pointer (&self);
  wording_free (self->title);
  self->title = wording_read (groups_find (groups, "starstep", ""), "title");
  g_free (self->notes);
  self->notes = group_dup_text (groups_find (groups, "notes", ""));
  for (guint i = 0; i < groups->all->len; i++) {
    const Group *group = groups->all->pdata[i];
    if (!g_str_equal (group->head.key, "stop"))
      continue;

    Stop *stop = g_new (Stop, 1);
    *stop = (Stop){ { nullptr, OPTIONS_DEFAULT }, wording_read (group, "text") };
    g_ptr_array_add (self->stops, stop);
    stop->moment.problem = stored_read_stop (file, group, &stop->moment.options, error);
    stop->moment.options.problem = (ProblemOptions){};
    if (stop->moment.problem == nullptr || !group_get_flag (group, "task", &stop->is_task, error))
      return nullptr;
  }
  return g_steal_pointer (&self);
}

void
lesson_free (Lesson *self)
{
  wording_free (self->title);
  g_free (self->notes);
  g_ptr_array_unref (self->stops);
  g_clear_pointer (&self->removed, stop_free);
  g_free (self);
}

const Stop *
lesson_get_stop (const Lesson *self)
{
  return self->stops->len ? self->stops->pdata[self->at] : nullptr;
}

static Stop *
change_stop (Lesson *self)
{
  self->revision++;
  return self->stops->pdata[self->at];
}

static void
insert (Lesson *self, Stop *stop, guint place)
{
  self->at = MIN (place, self->stops->len);
  g_ptr_array_insert (self->stops, (int) self->at, stop);
  self->revision++;
}

void
lesson_set_title (Lesson *self, const char *title)
{
  wording_set (self->title, title);
  self->revision++;
}

void
lesson_set_notes (Lesson *self, const char *notes)
{
  g_free (self->notes);
  self->notes = g_strdup (notes);
  self->revision++;
}

void
lesson_add_stop (Lesson *self, Moment *moment)
{
  Stop *stop = g_new0 (Stop, 1);

  stop->text = wording_read (nullptr, "text");
  insert (self, stop, self->at + 1);
  lesson_retake_stop (self, moment);
}

void
lesson_set_text (Lesson *self, const char *text)
{
  wording_set (change_stop (self)->text, text);
}

void
lesson_set_task (Lesson *self, bool is_task)
{
  change_stop (self)->is_task = is_task;
}

void
lesson_retake_stop (Lesson *self, Moment *moment)
{
  Stop *stop = change_stop (self);

  moment_clear (&stop->moment);
  stop->moment = (Moment){ g_steal_pointer (&moment->problem), moment->options };
}

void
lesson_move_stop (Lesson *self, guint place)
{
  insert (self, g_ptr_array_steal_index (self->stops, self->at), place);
}

void
lesson_remove_stop (Lesson *self)
{
  g_clear_pointer (&self->removed, stop_free);
  self->removed = g_ptr_array_steal_index (self->stops, self->at);
  self->removed_at = self->at;
  self->at -= self->at > 0 && self->at == self->stops->len;
  self->revision++;
}

bool
lesson_restore_stop (Lesson *self)
{
  if (self->removed == nullptr)
    return false;
  insert (self, g_steal_pointer (&self->removed), self->removed_at);
  return true;
}
