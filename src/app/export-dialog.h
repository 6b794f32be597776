/* Asks what to export and where to, and shows the progress. Closing it cancels the export. */
#pragma once

#include "app/window.h"

#define STARSTEP_TYPE_EXPORT_DIALOG (starstep_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StarstepExportDialog, starstep_export_dialog, STARSTEP, EXPORT_DIALOG, AdwWindow)

/* Pauses the window, and goes over it. */
void starstep_export_dialog_open (StarstepWindow *window);
/* What follows the choice of a file. It closes on success, and otherwise says what went wrong and stays. */
void starstep_export_dialog_save (StarstepExportDialog *self, const char *path);
