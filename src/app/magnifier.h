/* A bin that shows its child enlarged, so that type, lines and pictures all grow alike and stay sharp. */
#pragma once

#include <adwaita.h>

AdwBin *magnifier_new (void);
/* While it is on, the child is laid out as on a small screen, and scaled to fill the bin. */
void magnifier_set_on (AdwBin *self, bool on);
