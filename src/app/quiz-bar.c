#include "app/quiz-bar.h"

#include "app/desktop.h"
#include "app/widgets.h"
#include "player/numbers.h"
#include "player/quiz.h"

#include <glib/gi18n.h>

struct _StarstepQuizBar {
  GtkBox parent_instance;

  /* Template */
  GtkLabel *message;
  GtkLabel *score;
  GtkLabel *step;

  StarstepModel *model; /* borrowed */
  Quiz *quiz;
  /* Of the last guess. They are told for as long as that step is shown. */
  Guess guess;
  char *reason;
  guint64 told_at;
};

G_DEFINE_FINAL_TYPE (StarstepQuizBar, starstep_quiz_bar, GTK_TYPE_BOX)

static char *
compose_message (StarstepQuizBar *self, bool ended)
{
  if (self->reason == nullptr)
    return g_strdup (
      ended ? _ ("<b>The search has ended.</b>")
            : _ ("<b>Which node is selected next?</b> Click it in the picture or in the table, or press K."));
  if (self->guess == GUESS_VOID)
    return g_strdup (self->reason);
  return g_strdup_printf (self->guess == GUESS_WRONG ? _ ("<b>Not that one.</b> %s")
                          : ended                    ? _ ("<b>Right.</b> %s That was the last step.")
                                                     : _ ("<b>Right.</b> %s Which is next?"),
                          self->reason);
}

static void
refresh (StarstepQuizBar *self)
{
  const Player *player = starstep_model_get_player (self->model);
  guint64 step = player_get_step (player);
  guint64 last;
  bool ended = player_knows_end (player, &last) && step == last;

  if (step != self->told_at)
    g_clear_pointer (&self->reason, g_free);

  g_autofree char *message = compose_message (self, ended);
  g_autofree char *score = g_strdup_printf (_ ("%u of %u right"), self->quiz->n_right, self->quiz->n_asked);
  g_autofree char *place = g_strdup_printf (_ ("Step %s"), count_text (step).text);
  label_update_markup (self->message, message);
  desktop_announce (self, gtk_label_get_text (self->message));
  label_update (self->score, score);
  label_update (self->step, place);
  widget_update_class (GTK_WIDGET (self->message), "right", self->reason && self->guess == GUESS_RIGHT);
  widget_update_class (GTK_WIDGET (self->message), "wrong", self->reason && self->guess == GUESS_WRONG);
}

static void
picked_cb (StarstepQuizBar *self, guint lane, NodeId node)
{
  Player *player = starstep_model_get_player (self->model);
  Scene scene = starstep_model_get_scene (self->model, lane);
  guint64 shown = search_get_shown (scene.run->search);

  if (!scene.manner.predicting)
    return;
  g_free (self->reason);
  self->guess = quiz_guess (self->quiz, lane, scene.run, scene.selected_state, node, &self->reason);
  if (self->guess == GUESS_RIGHT)
    starstep_model_select (self->model, lane, (Pick){ nullptr, NO_NODE });
  self->told_at = self->guess == GUESS_RIGHT ? shown + 1 : player_get_step (player);
  player_seek (player, self->told_at);
}

static void
reset (StarstepQuizBar *self)
{
  g_clear_pointer (&self->quiz, quiz_free);
  g_clear_pointer (&self->reason, g_free);
  self->quiz = quiz_new ();
}

static void
model_changed_cb (StarstepQuizBar *self, Change changes)
{
  if (changes & CHANGE_RUNS)
    reset (self);
}

static void
start_over_cb (StarstepQuizBar *self)
{
  reset (self);
  player_seek (starstep_model_get_player (self->model), 0);
}

static void
starstep_quiz_bar_finalize (GObject *object)
{
  quiz_free (STARSTEP_QUIZ_BAR (object)->quiz);
  g_free (STARSTEP_QUIZ_BAR (object)->reason);
  G_OBJECT_CLASS (starstep_quiz_bar_parent_class)->finalize (object);
}

static void
starstep_quiz_bar_class_init (StarstepQuizBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = starstep_quiz_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TEMPLATE_PATH ("quiz-bar"));
  gtk_widget_class_bind_template_child (widget_class, StarstepQuizBar, message);
  gtk_widget_class_bind_template_child (widget_class, StarstepQuizBar, score);
  gtk_widget_class_bind_template_child (widget_class, StarstepQuizBar, step);
  gtk_widget_class_bind_template_callback (widget_class, start_over_cb);
}

static void
starstep_quiz_bar_init (StarstepQuizBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  reset (self);
}

GtkWidget *
starstep_quiz_bar_new (StarstepModel *model)
{
  StarstepQuizBar *self = g_object_new (STARSTEP_TYPE_QUIZ_BAR, nullptr);

  self->model = model;
  starstep_model_watch (model, G_CALLBACK (model_changed_cb), self);
  starstep_model_watch_details (model, G_CALLBACK (refresh), self);
  g_signal_connect_object (model, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
