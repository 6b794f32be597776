# shellcheck shell=bash disable=SC2154
# The works that have a peer or a target, for tests/bench/run.

korf=$inputs/bench/korf100.txt

# Both of Burns's solvers print pairs. A solution's length counts its states.
read_burns() {
  awk -F '"' '$2 == "total wall time" { seconds = $4 } $2 == "total nodes expanded" { expanded = $4 }
    $2 == "final sol cost" { cost = $4 } $2 == "solution length" { cost = $4 - 1 }
    /^#end/ { print cost + 0, expanded, seconds }'
}

# They read each tile's position.
pick_korf() {
  sed -n "$1p" "$inputs/bench/korf100-lengths.txt" >"$scratch/costs"
  awk -v line="$1" 'NR == line {
    print "4 4\nstarting positions for each tile:"
    for (i = 1; i <= 16; i++) at[$i] = i - 1
    for (tile = 0; tile < 16; tile++) print at[tile]
    print "goal positions:"
    for (tile = 0; tile < 16; tile++) print tile }' "$korf" >"$scratch/peer.in"
}

run_idastar() { "$1" idastar; }
run_astar() { "$1" astar; }

work_idastar() {
  pick_korf 1
  compare 'IDA*, Manhattan, Korf 1' search/tiles/15md_solver read_burns run_idastar -- \
    "$korf" --case 1 --algorithm idastar --order ulrd
  [[ ! -s $scratch/peer.log || $(median ours 4) == $(median peer 4) ]] || die "IDA* expands other nodes than its peer"
}

work_astar() {
  pick_korf 2
  compare 'A*, Manhattan, Korf 2' socs/array2d/tiles read_burns run_astar -- "$korf" --case 2
}

read_warthog() { awk 'NR > 1 { print $11, $4, $9 / 1e9 }'; }
run_warthog() { "$1" --alg astar --scen "$map.scen" --map "$map"; }

work_grids() {
  local map

  for map in "$inputs"/bench/*.map; do
    awk 'NR > 1 { print $9 }' "$map.scen" >"$scratch/costs"
    compare "A*, octile, $(basename "$map" .map)" warthog/build/warthog read_warthog run_warthog -- "$map.scen"
  done
}

# The peers' goal has the blank last, so they get each board turned half round. The argument goes between rows.
turn_korf() {
  awk -v gap="$1" '{ for (i = 16; i > 0; i--) printf "%d%s", $i ? 16 - $i : 0, i == 1 ? "\n" : i % 4 == 1 ? gap : " " }' "$korf"
}

work_pdb() {
  cp "$inputs/bench/korf100-lengths.txt" "$scratch/costs"
  turn_korf / >"$scratch/peer.in"
  compare 'IDA*, pdb, Korf 100, cold' slidy/target/release/korf cat command -- "$korf" --algorithm idastar --heuristic pdb
}

read_kim() {
  awk '/^Nodes expanded/ { expanded = $3 } /^Time elapsed/ { seconds = $3 } /^Solution:/ { print $2, expanded, seconds }'
}

run_kim() { (cd "$(dirname "$1")/.." && "$1" -d databases/78-reg); }

# The peer takes a minute, so there is one round.
work_pdb_large() {
  local rounds=1

  cp "$inputs/bench/korf100-lengths.txt" "$scratch/costs"
  { echo 4 4 100 && turn_korf ' '; } >"$scratch/peer.in"
  : >"$scratch/ours.in"
  timed ours "$cli" solve "$korf" --case 12 --heuristic pdb-large |
    awk '{ printf "%-34s ours %8.3f %8.3f\n", "Building pdb-large", $1, $2 }'
  compare 'IDA*, pdb-large, Korf 100, cached' kim/bin/puzzle read_kim run_kim -- \
    "$korf" --algorithm idastar --heuristic pdb-large
}

# It takes one stack, numbered from 0.
run_pancakes() {
  local stack

  while read -r stack; do
    "$1" idastar <<<"50 $stack"
  done
}

work_pancakes() {
  cp "$inputs/bench/pancake50-lengths.txt" "$scratch/costs"
  awk 'NF > 1 { for (i = 1; i <= NF; i++) $i--; print }' "$inputs/bench/pancake50.txt" >"$scratch/peer.in"
  compare 'IDA*, gap, 20 stacks of 50' search/pancake/50pancake_solver read_burns run_pancakes -- \
    "$inputs/bench/pancake50.txt" --algorithm idastar
}

read_igraph() { awk '{ print $1, 0, $2 }'; }

# The costs are igraph's.
work_paths() {
  local graph

  for graph in dense50:2199 sparse10k:26061; do
    echo "${graph#*:}" >"$scratch/costs"
    cp "$inputs/bench/${graph%:*}.txt" "$scratch/peer.in"
    compare "200 simple paths, ${graph%:*}" igraph/kth read_igraph command -- "$inputs/bench/${graph%:*}.txt"
  done
}

# Any shortest moves answer eight-moves, so there only their number is compared.
shape_answer() {
  if [[ $1 == eight-moves ]]; then sed -E '/^[udlr]*$/ s/././g' "$2"; else cat "$2"; fi
}

work_contests() {
  local input contest i

  for input in "$inputs"/cases/judge/*/heavy*.in; do
    contest=$(basename "$(dirname "$input")")
    cp "$input" "$scratch/ours.in"
    for ((i = 0; i < rounds; i++)); do
      timed ours "$cli" judge "$contest" --jobs 1
      diff -qZ <(shape_answer "$contest" "$scratch/out") <(shape_answer "$contest" "${input%.in}.out") >/dev/null ||
        die "a wrong answer to $input"
    done >"$scratch/ours.log"
    printf '%-34s ours %8.3f %8.3f\n' "$contest, $(basename "$input" .in)" "$(median ours 1)" "$(median ours 2)"
  done
}
