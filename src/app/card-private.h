/* Shared by the files that make up a card. */
#pragma once

#include "app/card.h"
#include "app/chooser.h"
#include "app/stage.h"

struct _StarstepCard {
  GtkBox parent_instance;

  /* Template */
  StarstepChooser *algorithm;
  StarstepChooser *heuristic;
  StarstepChooser *view;
  GtkLabel *conventions;
  GtkOverlay *overlay;
  StarstepStage *stage;
  GtkWidget *zoom;
  GtkStack *buttons;
  GtkButton *playback_play;
  GtkWidget *cause;
  GtkButton *solution;

  /* Children that are made when first shown. */
  GtkWidget *editor;
  GtkWidget *audit;

  StarstepModel *model; /* borrowed */
  guint lane;
  GSimpleActionGroup *actions;
  const char *preferred_view; /* interned */
};

const Run *card_get_run (StarstepCard *self);

void card_heuristic_init (StarstepCard *self);
void card_fill_heuristic_menu (StarstepCard *self, const Run *run);
