// Manhattan distance for square sliding-tile boards whose goal has the blank last.
//
//     g++ -O2 manhattan.cpp -o manhattan
//     starstep-cli audit board.txt --heuristic-command ./manhattan
#include <cmath>
#include <iostream>
#include <sstream>
#include <vector>

double h(const std::vector<int> &tiles) {
  int side = std::lround(std::sqrt(tiles.size())), sum = 0;
  for (int i = 0; i < side * side; i++)
    if (int home = tiles[i] - 1; home >= 0)
      sum += std::abs(i / side - home / side) + std::abs(i % side - home % side);
  return sum;
}

int main() {
  std::cout.precision(17); // The default six digits can round a fraction up, into an overestimate.
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::vector<int> tiles;
    for (int tile; words >> tile;)
      tiles.push_back(tile);
    std::cout << h(tiles) << std::endl; // endl flushes
  }
}
