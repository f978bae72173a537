// A right solution that also handles large mazes.
//
// A state is the box's cell and the direction of the next push. A breadth-first search
// ranks the states by pushes. Walks are then counted only along routes with the fewest
// pushes, from the target backwards.
#include <algorithm>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

class Solver {
 public:
  // The grid has a border of rock.
  Solver(const std::string &grid, int width)
      : grid(grid), offsets{-width, width, -1, 1}, cells(grid.size()), start(grid.find('S')), box(grid.find('B')),
        target(grid.find('T')), cameBy(cells, -1), rank(4 * cells, -1), following(4 * cells, -1), walksLeft(4 * cells, none) {}

  std::string solve() {
    findBlocks();
    const std::vector<int> ranked = rankStates();
    for (int i = int(ranked.size()) - 1; i >= 0; i--) countWalks(ranked[i]);
    long long fewest = none;
    int state = chooseNext(start, box, 0, fewest);
    if (state < 0) return "Impossible.";
    std::string moves;
    for (int player = start; state >= 0; player = state / 4, state = following[state]) {
      walk(player, behind(state), state / 4);
      moves += path + "NSWE"[state % 4];
    }
    return moves;
  }

 private:
  static const long long none = LLONG_MAX / 2;

  int behind(int state) const { return state / 4 - offsets[state % 4]; }
  int ahead(int state) const { return state / 4 + offsets[state % 4]; }
  bool hasRoom(int state) const { return grid[behind(state)] != '#' && grid[ahead(state)] != '#'; }

  // Labels each cell with the biconnected block of the edge by which a depth-first search reached it.
  void findBlocks() {
    order.assign(cells, -1);
    block.assign(cells, -1);
    std::vector<int> low(cells), parent(cells, -1), tried(cells, 0), visited(1, start);
    order[start] = 0;
    for (int cell = start; cell >= 0;) {
      if (tried[cell] == 4) {
        if (parent[cell] >= 0) low[parent[cell]] = std::min(low[parent[cell]], low[cell]);
        cell = parent[cell];
        continue;
      }
      const int next = cell + offsets[tried[cell]++];
      if (grid[next] == '#') continue;
      if (order[next] >= 0) {
        low[cell] = std::min(low[cell], order[next]);
      } else {
        order[next] = low[next] = visited.size();
        visited.push_back(next);
        parent[next] = cell;
        cell = next;
      }
    }
    for (int cell : visited)
      if (cell != start) block[cell] = low[cell] >= order[parent[cell]] ? cell : block[parent[cell]];
  }

  // The player can get from one side of the box to another exactly if both edges lie in one block.
  int blockOfEdge(int a, int b) const { return block[order[a] > order[b] ? a : b]; }

  // Returns the states in order of pushes, up to the last that can be part of a best route.
  std::vector<int> rankStates() {
    std::vector<int> queue;
    for (int state = 4 * box; state < 4 * box + 4; state++)
      if (hasRoom(state) && walk(start, behind(state), box)) rank[state] = 0, queue.push_back(state);
    int lastRank = INT_MAX;
    for (std::size_t i = 0; i < queue.size(); i++) {
      const int state = queue[i], cell = ahead(state);
      if (rank[state] > lastRank) queue.resize(i);
      else if (cell == target) lastRank = rank[state];
      else
        for (int next = 4 * cell; next < 4 * cell + 4; next++)
          if (rank[next] < 0 && hasRoom(next) && blockOfEdge(cell, state / 4) == blockOfEdge(cell, behind(next)))
            rank[next] = rank[state] + 1, queue.push_back(next);
    }
    return queue;
  }

  void countWalks(int state) {
    if (ahead(state) == target) walksLeft[state] = 0;
    else following[state] = chooseNext(state / 4, ahead(state), rank[state] + 1, walksLeft[state]);
  }

  // Returns the push of the given rank that leaves the fewest walks, or -1, and lowers fewest to that number.
  int chooseNext(int player, int cell, int wantedRank, long long &fewest) {
    int best = -1;
    for (int next = 4 * cell; next < 4 * cell + 4; next++) {
      if (rank[next] != wantedRank || walksLeft[next] >= fewest) continue;
      if (wantedRank > 0 && blockOfEdge(cell, player) != blockOfEdge(cell, behind(next))) continue;
      walk(player, behind(next), cell);
      const long long walks = walksLeft[next] + static_cast<long long>(path.size());
      if (walks < fewest) fewest = walks, best = next;
    }
    return best;
  }

  // Sets path to a shortest walk that avoids one cell, and reports whether there is any.
  bool walk(int from, int to, int avoided) {
    reached.assign(1, from);
    cameBy[from] = 0;
    for (std::size_t i = 0; i < reached.size() && cameBy[to] < 0; i++)
      for (int d = 0; d < 4; d++) {
        const int next = reached[i] + offsets[d];
        if (grid[next] != '#' && next != avoided && cameBy[next] < 0) cameBy[next] = d, reached.push_back(next);
      }
    const bool found = cameBy[to] >= 0;
    path.clear();
    for (int cell = to; found && cell != from; cell -= offsets[cameBy[cell]]) path += "nswe"[cameBy[cell]];
    std::reverse(path.begin(), path.end());
    for (int cell : reached) cameBy[cell] = -1;
    return found;
  }

  const std::string grid;
  const int offsets[4], cells, start, box, target;
  std::vector<int> order, block, cameBy;  // by cell
  std::vector<int> rank, following;       // by state
  std::vector<long long> walksLeft;       // by state: after its push
  std::vector<int> reached;
  std::string path;
};

const long long Solver::none;

int main() {
  std::ios::sync_with_stdio(false);
  for (int number = 1, rows, cols; std::cin >> rows >> cols && rows; number++) {
    std::string border(cols + 2, '#'), grid = border, row;
    while (rows-- && std::cin >> row) grid += "#" + row + "#";
    std::cout << "Maze #" << number << "\n" << Solver(grid + border, cols + 2).solve() << "\n\n";
  }
}
