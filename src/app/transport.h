/* The bar at the foot of the window: the buttons, the timeline, the step and the speed. */
#pragma once

#include "app/model.h"

#define STARSTEP_TYPE_TRANSPORT (starstep_transport_get_type ())
G_DECLARE_FINAL_TYPE (StarstepTransport, starstep_transport, STARSTEP, TRANSPORT, GtkBox)

/* Borrows the model. */
void starstep_transport_bind (StarstepTransport *self, StarstepModel *model);
/* Opens the field in which a step is typed. */
void starstep_transport_ask_step (StarstepTransport *self);
/* Moves the speed by so many marks of its slider. */
void starstep_transport_change_speed (StarstepTransport *self, int marks);
