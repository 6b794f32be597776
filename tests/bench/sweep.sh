# shellcheck shell=bash disable=SC2154
# Every algorithm on every kind, for tests/bench/run. A cliff beside a tuned path shows as a figure out of line.

# A board that is far from its goal and can reach it: the tiles in reverse, with two swapped if parity asks for that.
reversed_board() {
  awk -v width="$1" -v height="$2" 'BEGIN {
    n = width * height - 1
    for (i = 0; i < n; i++) tile[i] = n - i
    if (n * (n - 1) / 2 % 2) { tile[0] = n - 1; tile[1] = n }
    for (i = 0; i <= n; i++) printf "%d%s", tile[i], (i + 1) % width ? " " : "\n" }'
}

# A square maze with walls at random. `floors` are the characters of its other cells, and a few more are dots.
random_maze() {
  awk -v side="$1" -v floors="$2" -v wall="$3" -v start="$4" -v goal="$5" -v dots="$6" 'BEGIN {
    for (y = 0; y < side; y++) {
      for (x = 0; x < side; x++) {
        seed = (seed * 69069 + 1) % 4294967296
        luck = int(seed / 65536)
        cell = x % 2 && y % 2 && luck % 5 < 3 ? wall : substr(floors, luck % length(floors) + 1, 1)
        if (cell != wall && luck % 1000 < dots) cell = goal
        if (x * y == 0 || x == side - 1 || y == side - 1) cell = wall
        printf "%s", x == 2 && y == 2 ? start : x == side - 3 && y == x ? goal : cell
      }
      print ""
    } }'
}

random_graph() {
  awk -v n="$1" 'BEGIN { for (i = 0; i < 4 * n; i++) {
    seed = (seed * 69069 + 1) % 4294967296
    print "v" int(i / 4), "v" int(seed / 256) % n, seed % 997 + 1 } }'
}

# Prints nanoseconds of processor time for each expansion, less the time to read the file. A run too short to time is -.
sweep_row() {
  local title=$1 variant base times arguments

  shift
  base=$(timed ours "$cli" solve "$@" --json --max-steps 1)
  printf '%-26s %5.0f' "$title" "$(awk '{ print $2 * 1000 }' <<<"$base")"
  for variant in "${variants[@]}"; do
    read -ra arguments <<<"${variant#*=}"
    times=$(timed ours "$cli" solve "$@" --json --max-steps 1000000 "${arguments[@]}")
    read_ours <"$scratch/out" | awk -v times="$times $base" '{ split(times, t, " ")
      printf " %7s", $2 < 50000 ? "-" : sprintf("%.0f", least($3, t[2] - t[4]) * 1e9 / $2) }
      function least(search, processor) { return processor > 0 && processor < search ? processor : search }'
  done
  echo
}

work_sweep() {
  local variants=(
    'bfs=--algorithm bfs' 'dfs=--algorithm dfs' 'ucs=--algorithm ucs' 'greedy=--algorithm greedy' 'astar='
    'w1.1=--weight 1.1' 'low-g=--tie-break low-g' 'fifo=--tie-break fifo' 'name=--tie-break name'
    'iddfs=--algorithm iddfs' 'idastar=--algorithm idastar' 'ida1.1=--algorithm idastar --weight 1.1'
  )
  local shape heuristic

  : >"$scratch/ours.in"
  printf '\nNanoseconds an expansion, over a million steps at most. Loading is in milliseconds.\n%-26s %5s' '' load
  printf ' %7s' "${variants[@]%%=*}"
  echo
  for shape in 4x4 3x5 5x5 10x10; do
    reversed_board "${shape%x*}" "${shape#*x}" >"$scratch/board.txt"
    for heuristic in manhattan linear-conflict pdb; do
      [[ $shape$heuristic == 10x10pdb ]] || sweep_row "tiles $shape, $heuristic" "$scratch/board.txt" --heuristic "$heuristic"
    done
  done
  random_maze 1501 . '#' S G 0 >"$scratch/flat.txt"
  random_maze 1501 ...259 '#' S G 0 >"$scratch/terrain.txt"
  random_maze 31 ' ' % P . 70 >"$scratch/dots.txt"
  random_graph 300000 >"$scratch/graph.txt"
  sweep_row 'grid, 4-way' "$scratch/flat.txt"
  sweep_row 'grid, 8-way' "$scratch/flat.txt" --moves 8
  sweep_row 'grid, 8-way, euclidean' "$scratch/flat.txt" --moves 8 --heuristic euclidean
  sweep_row 'grid, 8-way, terrain' "$scratch/terrain.txt" --moves 8
  sweep_row 'all dots' "$scratch/dots.txt" --goal all-dots
  sweep_row graph "$scratch/graph.txt" --start v0 --goal v299999
  sweep_row knights "$inputs/cases/judge/knights/heavy.in" --format knights --case 1
  sweep_row rotation "$inputs/cases/judge/rotation/heavy.in" --format rotation --case 1
  sweep_row '16 pancakes' "$inputs/cases/judge/pancake/heavy-few-gaps.in" --format pancake
}
