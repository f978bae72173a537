// A right solution: Dijkstra's algorithm over (box, player), by pushes and then by walks.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

struct Step { long long before; char move; };
typedef std::tuple<int, int, long long, long long, char> Entry;  // pushes, walks, state, and the step that led there

std::string solve(const std::string &grid, int width) {
  const long long cells = grid.size();
  const int offsets[] = {-width, width, -1, 1};
  std::unordered_map<long long, Step> settled;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
  queue.emplace(0, 0, grid.find('B') * cells + grid.find('S'), -1, 0);
  while (!queue.empty()) {
    int pushes, walks;
    long long state;
    Step step;
    std::tie(pushes, walks, state, step.before, step.move) = queue.top();
    queue.pop();
    if (!settled.emplace(state, step).second) continue;
    const int box = state / cells, player = state % cells;
    if (grid[box] == 'T') {
      std::string moves;
      for (; step.before >= 0; step = settled[step.before]) moves += step.move;
      return std::string(moves.rbegin(), moves.rend());
    }
    for (int d = 0; d < 4; d++) {
      const int next = player + offsets[d], push = next == box, nextBox = box + push * offsets[d];
      if (grid[next] != '#' && grid[nextBox] != '#' && !settled.count(nextBox * cells + next))
        queue.emplace(pushes + push, walks + !push, nextBox * cells + next, state, (push ? "NSWE" : "nswe")[d]);
    }
  }
  return "Impossible.";
}

int main() {
  for (int number = 1, rows, cols; std::cin >> rows >> cols && rows; number++) {
    std::string border(cols + 2, '#'), grid = border, row;
    while (rows-- && std::cin >> row) grid += "#" + row + "#";
    std::cout << "Maze #" << number << "\n" << solve(grid + border, cols + 2) << "\n\n";
  }
}
