#include "app/sidebar.h"

#include "app/pages.h"

#include <glib/gi18n.h>

constexpr int TABS_A_ROW = 3;

static const struct {
  const char *name;
  const char *label;
  GtkWidget *(*new) (StarstepModel *model);
} pages[] = {
  { "state", N_ ("State"), starstep_state_page_new },
  { "heuristic", N_ ("Heuristic"), starstep_heuristic_page_new },
  { "breakpoints", N_ ("Breakpoints"), starstep_breakpoints_page_new },
  { "lists", N_ ("Lists"), starstep_lists_page_new },
  { "compare", N_ ("Compare"), starstep_compare_page_new },
  { "setup", N_ ("Setup"), starstep_setup_page_new },
};

void
sidebar_fill (GtkBox *sidebar, StarstepModel *model)
{
  GtkWidget *tabs = gtk_grid_new ();
  GtkWidget *stack = gtk_stack_new ();

  gtk_widget_add_css_class (tabs, "tabs");
  gtk_widget_set_vexpand (stack, true);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (pages[i].label), "hexpand", true,
                                   "focus-on-click", false, nullptr);
    GtkWidget *page = pages[i].new (model);

    gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", pages[i].name);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "win.page");
    gtk_grid_attach (GTK_GRID (tabs), tab, (int) i % TABS_A_ROW, (int) i / TABS_A_ROW, 1, 1);
    gtk_widget_add_css_class (page, "page");
    gtk_stack_add_named (
      GTK_STACK (stack),
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child",
                    g_object_new (GTK_TYPE_VIEWPORT, "child", page, "scroll-to-focus", true, nullptr),
                    "hscrollbar-policy", GTK_POLICY_NEVER, nullptr),
      pages[i].name);
  }
  gtk_box_append (sidebar, tabs);
  gtk_box_append (sidebar, stack);
}

void
sidebar_show_page (GtkBox *sidebar, const char *name)
{
  GtkStack *stack = GTK_STACK (gtk_widget_get_last_child (GTK_WIDGET (sidebar)));

  if (gtk_stack_get_child_by_name (stack, name))
    gtk_stack_set_visible_child_name (stack, name);
}

bool
sidebar_has_page (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name))
      return true;
  return false;
}
