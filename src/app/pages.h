/* The pages of the sidebar. Each borrows the model, and keeps up with it only while it is on screen. */
#pragma once

#include "app/model.h"

/* The selected node, or else the current one. */
#define STARSTEP_TYPE_STATE_PAGE (starstep_state_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepStatePage, starstep_state_page, STARSTEP, STATE_PAGE, GtkBox)
GtkWidget *starstep_state_page_new (StarstepModel *model);

/* The heuristic in use, and what its audit found. */
#define STARSTEP_TYPE_HEURISTIC_PAGE (starstep_heuristic_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepHeuristicPage, starstep_heuristic_page, STARSTEP, HEURISTIC_PAGE, GtkBox)
GtkWidget *starstep_heuristic_page_new (StarstepModel *model);

/* When the search is to pause, and where it has. */
#define STARSTEP_TYPE_BREAKPOINTS_PAGE (starstep_breakpoints_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepBreakpointsPage, starstep_breakpoints_page, STARSTEP, BREAKPOINTS_PAGE, GtkBox)
GtkWidget *starstep_breakpoints_page_new (StarstepModel *model);

/* The open and closed lists, whole. */
#define STARSTEP_TYPE_LISTS_PAGE (starstep_lists_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepListsPage, starstep_lists_page, STARSTEP, LISTS_PAGE, GtkBox)
GtkWidget *starstep_lists_page_new (StarstepModel *model);

/* The work of the runs, side by side. */
#define STARSTEP_TYPE_COMPARE_PAGE (starstep_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepComparePage, starstep_compare_page, STARSTEP, COMPARE_PAGE, GtkBox)
GtkWidget *starstep_compare_page_new (StarstepModel *model);

/* How the file is understood, and the conventions of each pane. */
#define STARSTEP_TYPE_SETUP_PAGE (starstep_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (StarstepSetupPage, starstep_setup_page, STARSTEP, SETUP_PAGE, GtkBox)
GtkWidget *starstep_setup_page_new (StarstepModel *model);
