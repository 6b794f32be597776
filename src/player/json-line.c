#include "player/json-line.h"

#include "player/numbers.h"

#include <json-glib/json-glib.h>
#include <math.h>

void
json_line_next (GString *out)
{
  char last = out->str[out->len - 1];

  if (last != '{' && last != '[')
    g_string_append_c (out, ',');
}

void
json_line_key (GString *out, const char *key)
{
  json_line_next (out);
  json_line_quote (out, key);
  g_string_append_c (out, ':');
}

void
json_line_quote (GString *out, const char *text)
{
  const char *c = text;

  while ((guchar) *c >= ' ' && *c != '"' && *c != '\\')
    c++;
  if (*c == '\0') {
    g_string_append_c (out, '"');
    g_string_append_len (out, text, c - text);
    g_string_append_c (out, '"');
    return;
  }

  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *quoted = json_to_string (node, false);
  /* json-glib 1.6 lets this one control character through. */
  g_autoptr (GString) safe = g_string_new (quoted);
  g_string_replace (safe, "\x1f", "\\u001f", 0);
  g_string_append (out, safe->str);
}

void
json_line_string (GString *out, const char *key, const char *text)
{
  json_line_key (out, key);
  json_line_quote (out, text);
}

void
json_line_number (GString *out, const char *key, double value)
{
  json_line_key (out, key);
  g_string_append (out, isfinite (value) ? exact_text (value).text : "null");
}
