#include "player/quoting.h"

#include <glib/gi18n.h>
#include <string.h>

void
quote_csv (const char *text, GString *out)
{
  const char *first = text + strspn (text, " ");
  bool negative = *first == '-' && strspn (first + 1, "0123456789.") == strlen (first + 1);
  bool formula = *first && strchr ("=+-@\t\r", *first) && !negative;
  bool quoted = formula || strpbrk (text, ",;\"\t\r\n") != nullptr;

  g_string_append (out, formula ? "\"'" : quoted ? "\"" : "");
  for (const char *c = text; *c; c++) {
    if (*c == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *c);
  }
  if (quoted)
    g_string_append_c (out, '"');
}

void
quote_markdown (const char *text, GString *out)
{
  for (const char *c = text; *c; c++) {
    /* Brackets make a link only with a parenthesis after them, since the document defines no references. */
    if (strchr ("\\`*_<>|&~$#!{}", *c) || (*c == '(' && c > text && c[-1] == ']'))
      g_string_append_c (out, '\\');
    g_string_append_c (out, g_ascii_iscntrl (*c) ? ' ' : *c);
  }
}

static const char *
find_latex_command (gunichar character)
{
  static const struct {
    gunichar character;
    const char *command;
  } commands[] = {
    { '\\', "\\textbackslash{}" },   { '^', "\\textasciicircum{}" },
    { '~', "\\textasciitilde{}" },   { '<', "\\textless{}" },
    { '>', "\\textgreater{}" },      { '|', "\\textbar{}" },
    { '"', "\\textquotedbl{}" },     { '`', "\\textasciigrave{}" },
    { '\'', "\\textquotesingle{}" }, { 0x00a0, "~" },
    { 0x2026, "\\dots{}" },          { 0x2212, "$-$" },
    { 0x221a, "$\\surd$" },          { 0x221e, "$\\infty$" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].character == character)
      return commands[i].command;
  return nullptr;
}

const char *
latex_get_fonts (void)
{
  /* Translators: keep “default” for the Latin script. Otherwise give the lines of a preamble that load your fonts, with
   * a comment on how to compile it. */
  const char *lines = C_ ("LaTeX fonts", "default\n");

  return g_str_equal (lines, "default\n") ? nullptr : lines;
}

void
quote_latex (const char *text, GString *out)
{
  bool has_fonts = latex_get_fonts () != nullptr;

  for (const char *c = text; *c; c = g_utf8_next_char (c)) {
    gunichar character = g_utf8_get_char (c);
    const char *command = find_latex_command (character);

    if (command)
      g_string_append (out, command);
    else if (g_unichar_iscntrl (character))
      g_string_append_c (out, ' ');
    else if (strchr ("&%$#_{}", *c))
      g_string_append_printf (out, "\\%c", *c);
    else if (character > 0xff && !has_fonts)
      g_string_append_printf (out, "\\uni{%04X}{%.*s}", character, (int) (g_utf8_next_char (c) - c), c);
    else
      g_string_append_unichar (out, character);
    /* Two of these in a row would be set as one dash or quotation mark. */
    if (strchr ("-,", *c) && c[1] == *c)
      g_string_append (out, "{}");
  }
}
