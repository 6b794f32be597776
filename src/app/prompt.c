#include "app/prompt.h"

#include "app/widgets.h"

static void
activate_cb (GtkEditable *entry, GtkWidget *popover)
{
  void (*answered) (gpointer, const char *) = g_object_get_data (G_OBJECT (popover), "answered");
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  GtkWidget *box = gtk_widget_get_parent (popover);

  gtk_popover_popdown (GTK_POPOVER (popover));
  if (*text)
    answered (box, text);
}

void
prompt_show (const Prompt *prompt, gpointer box, GtkWidget *target, const GdkRectangle *place)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TEMPLATE_PATH ("prompt"));
  GtkWidget *popover = GTK_WIDGET (gtk_builder_get_object (builder, "popover"));
  GtkWidget *entry = GTK_WIDGET (gtk_builder_get_object (builder, "entry"));
  GtkWidget *former = g_object_get_data (box, "prompt");
  GdkRectangle area =
    place ? *place : (GdkRectangle){ 0, 0, gtk_widget_get_width (target), gtk_widget_get_height (target) };
  graphene_point_t corner = GRAPHENE_POINT_INIT (0, 0);

  if (!gtk_widget_get_mapped (target) ||
      !gtk_widget_compute_point (target, box, &GRAPHENE_POINT_INIT ((float) area.x, (float) area.y), &corner))
    return;
  /* The box frees the last one with its other children. */
  if (former)
    gtk_widget_unparent (former);
  g_object_set_data (box, "prompt", popover);
  g_object_set_data (G_OBJECT (popover), "answered", (gpointer) prompt->answered);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "question")), prompt->question);
  gtk_editable_set_text (GTK_EDITABLE (entry), prompt->text ? prompt->text : "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (entry), prompt->example);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, prompt->question, -1);
  g_signal_connect (entry, "activate", G_CALLBACK (activate_cb), popover);
  g_signal_connect (popover, "closed", G_CALLBACK (widget_release_keys), nullptr);
  gtk_widget_set_parent (popover, box);
  gtk_popover_set_pointing_to (GTK_POPOVER (popover),
                               &(GdkRectangle){ (int) corner.x, (int) corner.y, area.width, area.height });
  gtk_popover_popup (GTK_POPOVER (popover));
  gtk_widget_grab_focus (entry);
}
