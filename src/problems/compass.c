#include "problems/compass.h"

#include <glib/gi18n.h>
#include <string.h>

#define LETTERS "udlr"
constexpr int N_ORDERS = 24;

static const char *
heading_get_word (Heading heading)
{
  static const char *const words[N_HEADINGS] = { N_ ("up"), N_ ("down"), N_ ("left"), N_ ("right") };
  return _ (words[heading]);
}

void
heading_write (Heading heading, StateStyle style, GString *out)
{
  if (style == STATE_FOR_PEOPLE)
    g_string_append (out, heading_get_word (heading));
  else
    g_string_append_c (out, LETTERS[heading]);
}

bool
compass_parse_order (const char *text, Heading order[N_HEADINGS], GError **error)
{
  guint seen = 0;

  text = text ? text : LETTERS;
  for (guint i = 0; i < N_HEADINGS && strlen (text) == N_HEADINGS; i++) {
    const char *letter = strchr (LETTERS, g_ascii_tolower (text[i]));
    order[i] = letter ? N_HEADINGS - strlen (letter) : 0;
    seen |= letter ? 1U << order[i] : 0;
  }
  return seen == (1U << N_HEADINGS) - 1 ||
         option_fail (error, "order", _ ("“%s” must hold each of the letters u, d, l and r once"), text);
}

char *
compass_describe_order (const char *text)
{
  Heading order[N_HEADINGS] = {};

  compass_parse_order (text, order, nullptr);
  /* Translators: the four directions, in the order that they are tried. */
  return g_strdup_printf (_ ("%s, %s, %s, %s"), heading_get_word (order[0]), heading_get_word (order[1]),
                          heading_get_word (order[2]), heading_get_word (order[3]));
}

const Choice *
compass_get_orders (const Problem *problem)
{
  static Choice orders[N_ORDERS + 1];
  static gsize ready;

  if (g_once_init_enter (&ready)) {
    guint count = 0;
    for (guint digits = 0; digits < 256; digits++) {
      char name[] = { LETTERS[digits >> 6], LETTERS[digits >> 4 & 3], LETTERS[digits >> 2 & 3], LETTERS[digits & 3],
                      '\0' };
      Heading order[N_HEADINGS];
      if (compass_parse_order (name, order, nullptr)) {
        g_autofree char *label = compass_describe_order (name);
        orders[count++] = (Choice){ .name = g_intern_string (name), .label = g_intern_string (label) };
      }
    }
    g_once_init_leave (&ready, true);
  }
  return orders;
}
