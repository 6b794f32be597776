/* Shared by the files that make up the window. */
#pragma once

#include "app/card.h"
#include "app/cases.h"
#include "app/editing.h"
#include "app/file-watch.h"
#include "app/new-dialog.h"
#include "app/tables-bar.h"
#include "app/transport.h"
#include "app/window-work.h"
#include "draw/legend.h"
#include "player/load.h"

typedef struct {
  Load *load;                /* null unless one is under way, or waits for an answer */
  GCancellable *cancellable; /* null unless one is under way */
  guint bar_timer;
  bool plays;      /* when it is done */
  bool is_reload;  /* and so nobody asked for it */
  bool is_stale;   /* the settings that it keeps have changed since */
  Options options; /* of the command line, if `has_options` */
  bool has_options;
  FileWatch *watch; /* of the open file */
  char *watched;
  guint reload_timer;
} Loading;

struct _StarstepWindow {
  AdwApplicationWindow parent_instance;

  /* Template */
  GtkWidget *header;
  AdwWindowTitle *title;
  GtkMenuButton *open_button;
  GtkMenuButton *menu_button;
  GMenu *example_menu;
  GMenu *recent_menu;
  GtkMenuButton *lessons_button;
  GMenu *lesson_menu;
  GtkWidget *loading_bar;
  GtkLabel *loading_label;
  GtkProgressBar *loading_progress;
  StarstepCases *cases;
  AdwToastOverlay *toasts;
  GtkWidget *banner;
  GtkLabel *banner_label;
  StarstepTablesBar *tables_bar;
  GtkScrolledWindow *scroller;
  StarstepCard *left;
  StarstepCard *right;
  GtkDrawingArea *legend;
  GtkBox *sidebar;
  StarstepTransport *transport;

  /* For editing. The first three last as long as the window. */
  StarstepEditing *editing;
  GPtrArray *aside; /* of ProblemFile, or null for one that was brought back */
  GMenu *aside_menu;
  Recipe recipe;
  const Editor *viewed_editor;
  bool has_edit_views;
  const char *usual_views[MAX_LANES];

  /* For Present and Predict */
  AdwBin *magnifier;
  GtkWidget *quiz_bar;
  GtkWidget *slide_bar;
  bool had_sidebar;

  /* Owned */
  StarstepModel *model;
  Loading loading;
  Work work;
  Legend shown_legend;
  char *dismissed; /* the warnings that the user has closed */
};

StarstepCard *window_get_card (StarstepWindow *self, guint lane);

void window_show_title (StarstepWindow *self);

void window_actions_init (StarstepWindow *self);
/* Brings the actions' states up to date. */
void window_actions_update (StarstepWindow *self);
void window_cursor_init (StarstepWindow *self);
void window_debug_init (StarstepWindow *self);
void window_keys_init (StarstepWindow *self);
void window_files_init (StarstepWindow *self);
void window_folder_init (StarstepWindow *self);
void window_editing_init (StarstepWindow *self);
/* Drops what is half done in editing, or else ends editing. false if it was not on. */
bool window_editing_leave (StarstepWindow *self);
void window_loading_init (StarstepWindow *self);
void window_loading_dispose (StarstepWindow *self);
/* Takes the load, and runs it on another thread in place of any other. */
void window_begin_load (StarstepWindow *self, Load *load);
/* The same with a command line's options. false if it ends within `patience` and fails, which is not yet shown. */
bool window_begin_first_load (StarstepWindow *self, const char *path, const Options *options, GTimeSpan patience,
                              GError **error);
void window_stop_loading (StarstepWindow *self);
/* Goes to the options' step. Fails if their view does not suit the problem. */
bool window_apply_options (StarstepWindow *self, const Options *options, GError **error);
void window_show_open_error (StarstepWindow *self, const GError *error);
void window_teaching_init (StarstepWindow *self);
/* Whether the sidebar is shown, or will be once Present and Predict have ended. */
bool window_wants_sidebar (StarstepWindow *self);
void window_want_sidebar (StarstepWindow *self, bool wanted);
/* Leaves Present, or else Predict. false if neither was on. */
bool window_teaching_leave (StarstepWindow *self);
