#include "player/numbers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static NumberText
digits_text (guint64 count, bool grouped)
{
  NumberText number;
  char *end = number.text + sizeof number.text;
  char *c = end;

  *--c = '\0';
  for (guint n_digits = 0; count > 0 || n_digits == 0; count /= 10, n_digits++) {
    if (grouped && n_digits > 0 && n_digits % 3 == 0)
      *--c = ',';
    *--c = (char) ('0' + count % 10);
  }
  memmove (number.text, c, end - c);
  return number;
}

NumberText
count_text (guint64 count)
{
  return digits_text (count, true);
}

NumberText
short_count_text (guint64 count)
{
  static const char *const suffixes[] = { "k", "M", "G", "T", "P", "E" };
  double scaled = (double) count / 1000;
  guint power = 0;
  NumberText number;

  if (count < 10000)
    return digits_text (count, false);
  for (; scaled >= 999.5; power++)
    scaled /= 1000;
  g_ascii_formatd (number.text, sizeof number.text, "%.3g", scaled);
  g_strlcat (number.text, suffixes[power], sizeof number.text);
  return number;
}

NumberText
cost_text (double cost)
{
  NumberText number = { "∞" };

  if (isinf (cost))
    return number;
  if (cost == floor (cost) || cost < 1)
    return cost == floor (cost)
             ? exact_text (cost)
             : exact_text (g_ascii_strtod (g_ascii_formatd (number.text, sizeof number.text, "%.3g", cost), nullptr));
  /* A third decimal is kept where it is the last, as in a cost that someone typed. */
  double thousandths = round (cost * 1000);
  return exact_text (fabs (cost * 1000 - thousandths) < 1e-6 ? thousandths / 1000 : round (cost * 100) / 100);
}

NumberText
cost_apart_text (double cost, double other)
{
  bool alike = cost != other && g_str_equal (cost_text (cost).text, cost_text (other).text);

  return alike ? exact_text (round (cost * 1e9) / 1e9) : cost_text (cost);
}

NumberText
exact_text (double value)
{
  NumberText number;

  if (value >= 0 && value < 1e18 && value == floor (value))
    return digits_text ((guint64) value, false);
  g_ascii_formatd (number.text, sizeof number.text, "%.15g", value);
  return number;
}

NumberText
ordinal_text (guint64 place)
{
  /* Translators: an ordinal number, such as 4th. English picks the ending by the last digits. */
  static const char *const forms[] = { N_ ("%sth"), N_ ("%sst"), N_ ("%snd"), N_ ("%srd") };
  NumberText number;

  g_snprintf (number.text, sizeof number.text, _ (forms[place % 10 < 4 && place / 10 % 10 != 1 ? place % 10 : 0]),
              count_text (place).text);
  return number;
}

guint64
round_stride (double least)
{
  guint64 stride = 1;

  for (guint turn = 0; (double) stride < least && stride < G_MAXUINT64 / 8; turn++)
    stride = turn % 3 == 1 ? stride / 2 * 5 : stride * 2;
  return stride;
}
