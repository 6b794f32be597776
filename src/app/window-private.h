/* Shared by the files that make up the window. */
#pragma once

#include "app/card.h"
#include "app/cases.h"
#include "app/editing.h"
#include "app/new-dialog.h"
#include "app/tables-bar.h"
#include "app/transport.h"
#include "app/window.h"
#include "draw/legend.h"

struct _StarstepWindow {
  AdwApplicationWindow parent_instance;

  /* Template */
  GtkWidget *header;
  AdwWindowTitle *title;
  GtkMenuButton *open_button;
  GtkMenuButton *menu_button;
  GMenu *example_menu;
  GtkWidget *spinner;
  StarstepCases *cases;
  AdwToastOverlay *toasts;
  GtkWidget *banner;
  GtkLabel *banner_label;
  StarstepTablesBar *tables_bar;
  StarstepCard *left;
  StarstepCard *right;
  GtkDrawingArea *legend;
  GtkBox *sidebar;
  StarstepTransport *transport;

  /* For editing. The first three last as long as the window. */
  StarstepEditing *editing;
  GPtrArray *aside; /* of ProblemFile, or NULL for one that was brought back */
  GMenu *aside_menu;
  Recipe recipe;
  const Editor *viewed_editor;
  gboolean has_edit_views;
  const char *usual_views[MAX_LANES];

  /* For Present and Predict */
  AdwBin *magnifier;
  GtkWidget *quiz_bar;
  GtkWidget *slide_bar;
  gboolean had_sidebar;

  /* Owned */
  StarstepModel *model;
  GCancellable *loading; /* NULL unless a file is being read */
  Legend shown_legend;
};

StarstepCard *window_get_card (StarstepWindow *self, guint lane);

void window_actions_init (StarstepWindow *self);
/* Brings the actions' states up to date. */
void window_actions_update (StarstepWindow *self);
void window_debug_init (StarstepWindow *self);
void window_keys_init (StarstepWindow *self);
void window_files_init (StarstepWindow *self);
void window_editing_init (StarstepWindow *self);
/* Drops what is half done in editing, or else ends editing. FALSE if it was not on. */
gboolean window_editing_leave (StarstepWindow *self);
void window_teaching_init (StarstepWindow *self);
/* Leaves Present, or else Predict. FALSE if neither was on. */
gboolean window_teaching_leave (StarstepWindow *self);
