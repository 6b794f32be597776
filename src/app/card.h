/* One pane of the window: its choosers, its conventions and its stage. Its actions are in the group "card". */
#pragma once

#include "app/stage.h"

#define STARSTEP_TYPE_CARD (starstep_card_get_type ())
G_DECLARE_FINAL_TYPE (StarstepCard, starstep_card, STARSTEP, CARD, GtkBox)

/* Borrows the model. The card hides while the document has no such lane. */
void starstep_card_bind (StarstepCard *self, StarstepModel *model, guint lane);
const ViewClass *starstep_card_get_view (StarstepCard *self);
StarstepStage *starstep_card_get_stage (StarstepCard *self);
/* The name of the view to show wherever it suits the run, or null for the run's default. Besides the
 * painted views there are "source" and "audit". */
void starstep_card_prefer_view (StarstepCard *self, const char *name);
/* Shows the source of the lane's script or table, with the keys in it. */
void starstep_card_edit (StarstepCard *self);
const char *starstep_card_get_preferred_view (StarstepCard *self);
/* Makes the row of conventions as high as that of the other cards in the group. */
void starstep_card_align (StarstepCard *self, GtkSizeGroup *group);
