#include "problems/graph/arrows.h"

#include "problems/graph/edges-syntax.h"

constexpr int SURVEYED_LINES = 200;

#define MARKS ",:;=，：；"
#define BARE "(?:(?!--|->)[^\\s\"<>→←↔" MARKS "])++"
#define WORD "(\"[^\"]+\"|" BARE ")"
#define WORDS "(\"[^\"]+\"|" BARE "(?: ++" BARE ")*+)"
#define NUMERIC "(?=[-+.\\d])"
#define ARROW "\\s*+(<-++>?|-++>|--++|[→←↔])\\s*+"
/* "Gate 3,5" is either Gate at a cost of 3.5, or Gate 3 at a cost of 5. */
#define NO_DOUBT "(?![^\\t" MARKS "]+ \\d+,\\d)"
/* Names may hold spaces only where a mark sets off the cost. */
#define SPACED_EDGE WORD ARROW WORD "\\s++" NUMERIC "([^\\s" MARKS "]++)"
#define MARKED_EDGE WORDS ARROW NO_DOUBT WORDS " *+[\\t" MARKS "]\\s*+" NUMERIC "([^\\s;,]++(?:,\\d[^\\s;,]*+)*+)"

enum { GROUP_LEFT = 1, GROUP_ARROW, GROUP_RIGHT, GROUP_COST };

static const GRegex *
get_pattern ()
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("^\\s*+(?|" SPACED_EDGE "|" MARKED_EDGE ")[\\s;,]*+(?:#.*)?$",
                                              G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, nullptr));
  return pattern;
}

bool
text_has_arrow (const char *text)
{
  return strstr (text, "->") || strstr (text, "--") || strstr (text, "<-") || strstr (text, "→") ||
         strstr (text, "←") || strstr (text, "↔");
}

Arrow
arrow_split (Fields *fields, const char *text)
{
  g_autoptr (GMatchInfo) match = nullptr;

  if (!text_has_arrow (text) || !g_regex_match (get_pattern (), text, G_REGEX_MATCH_DEFAULT, &match))
    return ARROW_NONE;

  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  const char *arrow = parts[GROUP_ARROW];
  bool leftward = *arrow == '<' || g_str_equal (arrow, "←");
  bool rightward = g_str_has_suffix (arrow, ">") || g_str_equal (arrow, "→");
  bool turned = leftward && !rightward;
  g_autofree char *row = g_strjoin ("\t", parts[turned ? GROUP_RIGHT : GROUP_LEFT],
                                    parts[turned ? GROUP_LEFT : GROUP_RIGHT], parts[GROUP_COST], nullptr);

  fields_split (fields, row, '\t');
  return leftward == rightward ? ARROW_TWO_WAY : ARROW_ONE_WAY;
}

ArrowUse
source_get_arrow_use (const Source *source)
{
  g_auto (Fields) fields = {};
  guint n_rows = 0;
  guint n_edges = 0;
  guint n_attempts = 0;
  const char *rest;

  for (guint line = 0; line < source->n_lines && n_rows < SURVEYED_LINES; line++) {
    const char *text = source->lines[line].text;
    if (text_is_end (text))
      break;
    if (text_is_remark (text) || keyword_parse (text, &rest))
      continue;
    n_rows++;
    n_edges += arrow_split (&fields, text) != ARROW_NONE;
    n_attempts += strstr (text, " -> ") || strstr (text, " -- ") || strstr (text, " → ");
  }
  if (n_edges > 0 && n_edges == n_rows)
    return ARROWS_THROUGHOUT;
  return n_edges > 0 || 2 * n_attempts > n_rows ? ARROWS_SOME : ARROWS_NONE;
}
