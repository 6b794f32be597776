/* Shared by the files that make up the model. */
#pragma once

#include "app/model.h"

struct _StarstepModel {
  GObject parent_instance;

  GtkWidget *window; /* borrowed */
  Document *document;
  Inspector *inspector;
  bool was_waiting[MAX_LANES];
  char *alert;
  Fonts *fonts;
  Shade shade;
  Manner manner;
  bool keeps_ends;
  const Sketch *sketch; /* borrowed */

  gpointer selected_state;
  guint selected_lane;
  NodeId selected_node;
  guint64 selected_at;

  Playback *playback;
  guint playback_lane;

  guint tick;
  gint64 last_frame; /* 0 if the last frame was not the model's */
  gint64 last_details;
  guint64 last_step;
  double progress;
};

/* Emits "changed", once the inspector has caught up with the runs. */
void model_emit_changed (StarstepModel *self, Change changes);
