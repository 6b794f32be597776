/* The views that serve every kind of problem, and the one table of them. */
#pragma once

#include "draw/view.h"
#include "player/player.h"

extern const ViewClass tree_view;
extern const ViewClass stack_view;
extern const ViewClass board_view;
extern const ViewClass density_view;

constexpr int MAX_VIEWS = 5;

/* The views that suit a run, its default first. Returns how many there are. */
guint views_list (const Run *run, const ViewClass *views[MAX_VIEWS]);
/* The view of that name, or the default if there is none that suits the run. `name` may be null. */
const ViewClass *views_find (const Run *run, const char *name);
/* views_find() for each lane. Fails if the name suits none of them. */
bool views_choose (const Player *player, const char *name, const ViewClass *views[MAX_LANES], GError **error);
