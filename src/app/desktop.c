#include "app/desktop.h"

const Palette *
desktop_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (adw_style_manager_get_high_contrast (style) ? palette_get_stark
                                                      : palette_get) (adw_style_manager_get_dark (style));
}

void
desktop_set_dark (bool dark)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);
  if (adw_style_manager_get_dark (style) != dark)
    adw_style_manager_set_color_scheme (style, dark ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT);
}

bool
desktop_allows_motion (void)
{
  gboolean animates;
  int reduction = 0;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &animates, nullptr);
#if GTK_CHECK_VERSION(4, 22, 0)
  g_object_get (gtk_settings_get_default (), "gtk-interface-reduced-motion", &reduction, nullptr);
#endif
  return animates && reduction == 0;
}

void
desktop_announce (gpointer widget, const char *text)
{
  if (!gtk_widget_get_mapped (widget) || g_strcmp0 (g_object_get_data (widget, "announced"), text) == 0)
    return;
  g_object_set_data_full (widget, "announced", g_strdup (text), g_free);
#if GTK_CHECK_VERSION(4, 14, 0)
  /* This is how GTK marks what is newer than the oldest version that the project allows. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  /* The window speaks, since GTK drops what a widget says until a screen reader has looked at it. */
  GtkAccessible *window = GTK_ACCESSIBLE (gtk_widget_get_root (widget));
  g_autoptr (GObject) context = G_OBJECT (gtk_accessible_get_at_context (window));
  /* Without an accessibility bus GTK falls back on this context, in which an announcement crashes GTK 4.22. */
  if (context && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (window, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

static void
restyle_cb (AdwStyleManager *style, GParamSpec *property, GtkCssProvider *provider)
{
  g_autoptr (GString) css = g_string_new (nullptr);
  bool dark = adw_style_manager_get_dark (style);
  bool stark = adw_style_manager_get_high_contrast (style);
  const char *const sheets[] = { dark ? "dark" : nullptr, stark ? "stark" : nullptr,
                                 dark && stark ? "stark-dark" : nullptr };

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    if (sheets[i])
      g_string_append_printf (css, "@import url('resource:///io/github/starstep/Starstep/%s.css');", sheets[i]);
  gtk_css_provider_load_from_data (provider, css->str, -1);
}

/* libadwaita 1.2 would load such sheets by their names, but 1.9 warns of that, and GTK 4.8 has no media queries. */
void
desktop_load_styles (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (restyle_cb), provider, 0);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (restyle_cb), provider, 0);
  restyle_cb (style, nullptr, provider);
}
