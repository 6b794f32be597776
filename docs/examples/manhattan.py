"""Manhattan distance for square sliding-tile boards whose goal has the blank last.

    starstep-cli audit board.txt --heuristic-command "python3 manhattan.py"
"""
import math
import sys


def h(tiles):
    side = math.isqrt(len(tiles))
    return sum(abs(i // side - (t - 1) // side) + abs(i % side - (t - 1) % side) for i, t in enumerate(tiles) if t != 0)


for line in sys.stdin:
    print(h([int(word) for word in line.split()]), flush=True)
