/* Appends any text to a document so that it stays text there. */
#pragma once

#include <glib.h>

typedef void (*QuoteFunc) (const char *text, GString *out);

/* A whole field. One that a spreadsheet would run as a formula gets an apostrophe before it. */
void quote_csv (const char *text, GString *out);
/* For a line or a table's cell. */
void quote_markdown (const char *text, GString *out);
/* The document's preamble must have latex_get_fonts(), or without those, LATEX_DEFINITIONS. */
void quote_latex (const char *text, GString *out);

/* The lines that load fonts for the user's language. null if LaTeX's own will do. */
const char *latex_get_fonts (void);

/* pdfLaTeX stops at a character that it has no font for, so there its number is printed instead. */
#define LATEX_DEFINITIONS                                                                                              \
  "\\usepackage{iftex}\n"                                                                                              \
  "\\ifPDFTeX\n"                                                                                                       \
  "  \\usepackage[T1]{fontenc}\n"                                                                                      \
  "  \\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"                                                           \
  "  \\newcommand\\uni[2]{\\ifcsname u8:\\detokenize{#2}\\endcsname#2\\else[U+#1]\\fi}\n"                              \
  "\\else\n"                                                                                                           \
  "  \\newcommand\\uni[2]{#2}\n"                                                                                       \
  "\\fi\n"
