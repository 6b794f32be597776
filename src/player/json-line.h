/* Writes one JSON object on one line, straight into a buffer: a trace has millions, and a tree of nodes for each
 * would take longer than the search. */
#pragma once

#include <glib.h>

/* Begins a member, with the comma that it needs. The object's "{" must have been written. */
void json_line_key (GString *out, const char *key);
/* The comma that the next item of an array needs. */
void json_line_next (GString *out);
void json_line_quote (GString *out, const char *text);

void json_line_string (GString *out, const char *key, const char *text);
/* An infinite value is null. */
void json_line_number (GString *out, const char *key, double value);
