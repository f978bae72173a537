// Right, and fast on large mazes. With the box on a cell, the player can get from one side to another exactly
// if both edges lie in one biconnected block of the floor. So pushes are counted without any walk, and walks
// are searched for only along routes with the fewest pushes.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
struct Maze {
  string grid;
  int step[4], stamp = 0;
  vector<int> order, block, seen, came;
  Maze(string grid, int width) : grid(grid), step{-width, width, -1, 1}, order(grid.size()), block(order), seen(order), came(order) {}

  // Tarjan's method, without recursion. block[c] names the block of the edge from c to its parent.
  void findBlocks(int root) {
    vector<int> low(grid.size()), parent(low), tried(low), cells{root};
    order[root] = low[root] = 1;
    for (int c = root; c;) {
      if (tried[c] == 4) { low[parent[c]] = min(low[parent[c]], low[c]), c = parent[c]; continue; }
      int next = c + step[tried[c]++];
      if (grid[next] == '#') continue;
      if (order[next]) low[c] = min(low[c], order[next]);
      else cells.push_back(next), order[next] = low[next] = cells.size(), parent[next] = c, c = next;
    }
    for (int c : cells) block[c] = low[c] >= order[parent[c]] ? c : block[parent[c]];
  }
  int blockOf(int a, int b) { return block[order[a] > order[b] ? a : b]; }

  bool walk(int from, int to, int box, string &moves) {
    vector<int> queue{from};
    seen[from] = seen[box] = ++stamp;
    for (size_t i = 0; i < queue.size() && seen[to] != stamp; i++)
      for (int d = 0; d < 4; d++)
        if (int next = queue[i] + step[d]; grid[next] != '#' && seen[next] != stamp) seen[next] = stamp, came[next] = d, queue.push_back(next);
    if (seen[to] != stamp) return false;
    for (moves.clear(); to != from; to -= step[came[to]]) moves += "nswe"[came[to]];
    reverse(moves.begin(), moves.end());
    return true;
  }

  // A state is 4 * the box's cell + the direction of the push that brought it there. State 0 is the start.
  string solve() {
    const int B = grid.find('B'), S = grid.find('S'), T = grid.find('T');
    auto boxAt = [&](int s) { return s ? s / 4 : B; };
    auto manAt = [&](int s) { return s ? s / 4 - step[s % 4] : S; };
    string path, moves;
    auto after = [&](int s, int d) {
      int box = boxAt(s), stance = box - step[d];
      if (grid[stance] == '#' || grid[box + step[d]] == '#') return 0;
      return (s ? blockOf(box, manAt(s)) == blockOf(box, stance) : walk(S, stance, B, path)) ? 4 * (box + step[d]) + d : 0;
    };
    findBlocks(B);
    vector<int> pushes(4 * grid.size()), walks(pushes.size(), -1), next(pushes), queue{0};
    int fewest = 0;
    for (size_t i = 0; i < queue.size() && (!fewest || pushes[queue[i]] < fewest); i++)
      for (int d = 0; d < 4; d++)
        if (int t = after(queue[i], d); t && !pushes[t]) {
          pushes[t] = pushes[queue[i]] + 1, queue.push_back(t);
          if (t / 4 == T) fewest = pushes[t], walks[t] = 0;
        }
    if (!fewest) return "Impossible.";
    reverse(queue.begin(), queue.end());
    for (int s : queue)
      for (int d = 0; d < 4; d++)
        if (int t = after(s, d); pushes[t] == pushes[s] + 1 && walks[t] >= 0) {
          walk(manAt(s), boxAt(s) - step[d], boxAt(s), path);
          if (int total = walks[t] + path.size(); walks[s] < 0 || total < walks[s]) walks[s] = total, next[s] = t;
        }
    for (int s = 0; next[s]; s = next[s]) {
      walk(manAt(s), boxAt(s) - step[next[s] % 4], boxAt(s), path);
      moves += path + "NSWE"[next[s] % 4];
    }
    return moves;
  }
};
int main() {
  for (int k = 1, rows, cols; cin >> rows >> cols && rows; k++) {
    string border(cols + 2, '#'), grid = border;
    for (string row; rows-- && cin >> row;) grid += "#" + row + "#";
    cout << "Maze #" << k << "\n" << Maze(grid + border, cols + 2).solve() << "\n\n";
  }
}
