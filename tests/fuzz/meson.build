# One program for each parser. The contests' formats share theirs, the scanner.
formats = {
  'any': 'NULL',
  'contests': '"eight-length", "eight-moves", "knights", "kth-path", "kth-walk", "pancake", "rotation"',
  'dimacs': '"dimacs"',
  'dot': '"dot"',
  'edges': '"edges"',
  'graphml': '"graphml"',
  'image': '"image"',
  'matrix': '"matrix", "adjacency"',
  'maze': '"maze"',
  'movingai': '"movingai"',
  'pacman': '"pacman"',
  'scen': '"scen"',
  'starstep': '"starstep"',
  'state-space': '"state-space"',
  'tiles': '"tiles"',
}

foreach name, list : formats
  executable('fuzz-' + name, 'fuzz-format.c', c_args: '-DFORMATS=' + list, link_args: '-fsanitize=fuzzer',
             dependencies: problems_dep)
endforeach
executable('fuzz-table', 'fuzz-table.c', link_args: '-fsanitize=fuzzer', dependencies: problems_dep)
