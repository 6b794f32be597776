/* Asks what sort of problem to make and from which seed, and makes it off the main loop. The signal "made" gives the
 * Problem and a name for it, and the dialog then closes. */
#pragma once

#include "problems/generator.h"

#include <adwaita.h>

/* What was asked for last. All zero to begin. */
typedef struct {
  const Generator *generator;
  guint values[MAX_DIALS];
  guint32 seed;
} Recipe;

#define STARSTEP_TYPE_NEW_DIALOG (starstep_new_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StarstepNewDialog, starstep_new_dialog, STARSTEP, NEW_DIALOG, AdwWindow)

/* Begins with the recipe, but with a new seed, and keeps it up to date. It must live as long as the parent. */
GtkWindow *starstep_new_dialog_new (GtkWindow *parent, Recipe *recipe);
