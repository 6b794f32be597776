/* A popover that asks for one line of text. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *question;
  const char *text;    /* to begin with, or null */
  const char *example; /* or null */
  /* Called with the box when Enter is pressed. */
  void (*answered) (gpointer box, const char *text);
} Prompt;

/* It points at `place` in `target`, or at all of that if `place` is null. The target is the box or lies within it. */
void prompt_show (const Prompt *prompt, gpointer box, GtkWidget *target, const GdkRectangle *place);
