#include "problems/decimal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
constexpr int MOST_FIGURES = 18;
/* Beyond this a number is written with an exponent. */
constexpr int MOST_ZEROS = 18;
constexpr int MOST_EXPONENT = 9999;
/* Exactness is worth most of the range. Where it is lost anyway, room is left for weights and for long walks. */
constexpr double EXACT_RANGE = 1e17;
constexpr double ROUNDED_RANGE = 1e15;

static const char *
take_digits (const char *text, Decimal *value, bool fraction)
{
  for (; g_ascii_isdigit (*text); text++) {
    bool fits = value->digits < decimal_power (MOST_FIGURES - 1);
    if (fits)
      value->digits = value->digits * 10 + (*text - '0');
    value->exponent += !fits - fraction;
  }
  return text;
}

static bool
is_group (const char *text, char separator)
{
  return *text == separator && strspn (text + 1, DIGITS) == 3;
}

/* Takes groups of thousands, if there are several or another mark follows. Returns where they end. */
static const char *
take_groups (const char *text, Decimal *value)
{
  char separator = *text;

  if (separator == '\0' || !strchr (",.' ", separator) || !is_group (text, separator))
    return text;
  if (strchr (",.", separator) && text[4] != ',' && text[4] != '.')
    return text;
  while (is_group (text, separator))
    text = take_digits (text + 1, value, false);
  return *text == separator ? nullptr : text;
}

bool
decimal_parse (const char *text, Decimal *value, guint *mark)
{
  const char *first =
    text + (*text == '\xe2' && g_str_has_prefix (text, "−") ? strlen ("−") : *text == '-' || *text == '+');
  Decimal number = {};
  const char *c = take_digits (first, &number, false);
  bool has_digits = c > first;
  bool may_group = has_digits && c - first <= 3 && *first != '0';
  guint found = 0;

  if (may_group && *c && (c = take_groups (c, &number)) == nullptr)
    return false;
  if (*c == '.' || (*c == ',' && has_digits && g_ascii_isdigit (c[1]))) {
    bool doubtful = may_group && c - first <= 3 && is_group (c, *c) && c[4] == '\0';
    found = (*c == '.' ? MARK_POINT : MARK_COMMA) << 2 * doubtful;
    has_digits |= g_ascii_isdigit (c[1]);
    c = take_digits (c + 1, &number, true);
  }
  if ((*c == 'e' || *c == 'E') && g_ascii_isdigit (c[1 + (c[1] == '-' || c[1] == '+')])) {
    char *end;
    long exponent = strtol (c + 1, &end, 10);
    number.exponent += CLAMP (exponent, -MOST_EXPONENT, MOST_EXPONENT);
    c = end;
  }
  if (!has_digits || *c != '\0')
    return false;

  for (; number.digits != 0 && number.digits % 10 == 0; number.digits /= 10)
    number.exponent++;
  number.exponent = number.digits ? CLAMP (number.exponent, -MOST_EXPONENT, MOST_EXPONENT) : 0;
  number.digits *= first > text && *text != '+' ? -1 : 1;
  *value = number;
  if (mark)
    *mark = found;
  return true;
}

Cost
decimal_power (int exponent)
{
  static const Cost powers[MOST_FIGURES + 1] = { 1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                                 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18 };
  return powers[exponent];
}

double
decimal_to_double (Decimal self)
{
  int size = ABS (self.exponent);
  double power = size <= MOST_FIGURES ? (double) decimal_power (size) : pow (10, size);

  return self.exponent < 0 ? (double) self.digits / power : (double) self.digits * power;
}

void
decimal_write (Decimal self, GString *out)
{
  if (ABS (self.exponent) > MOST_ZEROS) {
    g_string_append_printf (out, "%" G_GINT64_FORMAT "e%d", self.digits, self.exponent);
    return;
  }
  g_string_append_printf (out, "%0*" G_GINT64_FORMAT, decimal_places (self) + 1, self.digits);
  if (self.exponent < 0)
    g_string_insert_c (out, (gssize) out->len + self.exponent, '.');
  for (int i = 0; i < self.exponent; i++)
    g_string_append_c (out, '0');
}

Decimal
decimal_from_units (gint64 units, int places)
{
  Decimal value = { units, units ? -places : 0 };

  for (; value.digits != 0 && value.digits % 10 == 0; value.exponent++)
    value.digits /= 10;
  return value;
}

Cost
decimal_to_units (Decimal self, int places, bool nearest)
{
  int shift = self.exponent + places;

  if (shift >= 0)
    return self.digits * decimal_power (shift);
  if (shift < -MOST_FIGURES)
    return 0;
  return (self.digits + (nearest ? decimal_power (-shift) / 2 : 0)) / decimal_power (-shift);
}

int
decimal_choose_places (double bound, int least, int wanted)
{
  int places = CLAMP (wanted, least, DECIMAL_MOST_PLACES);

  if (wanted > DECIMAL_MOST_PLACES || bound * (double) decimal_power (places) > EXACT_RANGE)
    while (places > least && bound * (double) decimal_power (places) > ROUNDED_RANGE)
      places--;
  return places;
}
