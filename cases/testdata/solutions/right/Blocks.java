import java.util.*;

// Right, and fast on large mazes, by the method of blocks.cpp.
public class Blocks {
    final char[] grid;
    final int[] step, order, block, seen, came, cells;
    final int start, firstBox, target;
    int stamp;

    Blocks(String text, int width) {
        grid = text.toCharArray();
        step = new int[] {-width, width, -1, 1};
        order = new int[grid.length];
        block = order.clone();
        seen = order.clone();
        came = order.clone();
        cells = order.clone();
        start = text.indexOf('S');
        firstBox = text.indexOf('B');
        target = text.indexOf('T');
    }

    // Tarjan's method, without recursion. block[c] names the block of the edge from c to its parent.
    void findBlocks() {
        int[] low = new int[grid.length], parent = low.clone(), tried = low.clone();
        int count = 1;
        order[firstBox] = low[firstBox] = 1;
        for (int c = firstBox; c != 0; ) {
            if (tried[c] == 4) {
                low[parent[c]] = Math.min(low[parent[c]], low[c]);
                c = parent[c];
                continue;
            }
            int next = c + step[tried[c]++];
            if (order[next] != 0) low[c] = Math.min(low[c], order[next]);
            else if (grid[next] != '#') {
                cells[count++] = next;
                order[next] = low[next] = count;
                parent[next] = c;
                c = next;
            }
        }
        for (int i = 1; i < count; i++) {
            int c = cells[i];
            block[c] = low[c] >= order[parent[c]] ? c : block[parent[c]];
        }
    }

    int blockOf(int a, int b) { return block[order[a] > order[b] ? a : b]; }

    // A state is 4 * the box's cell + the direction of the push that brought it there. State 0 is the start.
    int boxAt(int s) { return s == 0 ? firstBox : s / 4; }

    int manAt(int s) { return s == 0 ? start : s / 4 - step[s % 4]; }

    // Returns the shortest walk before a push, or null.
    StringBuilder walk(int s, int push) {
        int from = manAt(s), to = boxAt(s) - step[push];
        seen[from] = seen[boxAt(s)] = ++stamp;
        cells[0] = from;
        for (int head = 0, tail = 1; head < tail && seen[to] != stamp; head++)
            for (int d = 0; d < 4; d++) {
                int next = cells[head] + step[d];
                if (grid[next] == '#' || seen[next] == stamp) continue;
                seen[next] = stamp;
                came[next] = d;
                cells[tail++] = next;
            }
        if (seen[to] != stamp) return null;
        StringBuilder moves = new StringBuilder();
        for (; to != from; to -= step[came[to]]) moves.append("nswe".charAt(came[to]));
        return moves.reverse();
    }

    // Returns the state after a push, or 0.
    int after(int s, int d) {
        int box = boxAt(s), stance = box - step[d];
        if (grid[stance] == '#' || grid[box + step[d]] == '#') return 0;
        return (s == 0 ? walk(s, d) != null : blockOf(box, manAt(s)) == blockOf(box, stance)) ? 4 * (box + step[d]) + d : 0;
    }

    String solve() {
        findBlocks();
        int[] pushes = new int[4 * grid.length], walks = pushes.clone(), next = pushes.clone(), queue = pushes.clone();
        Arrays.fill(walks, -1);
        int fewest = 0, tail = 1;
        for (int head = 0; head < tail && (fewest == 0 || pushes[queue[head]] < fewest); head++)
            for (int d = 0; d < 4; d++) {
                int t = after(queue[head], d);
                if (t == 0 || pushes[t] != 0) continue;
                pushes[t] = pushes[queue[head]] + 1;
                queue[tail++] = t;
                if (t / 4 != target) continue;
                fewest = pushes[t];
                walks[t] = 0;
            }
        if (fewest == 0) return "Impossible.";
        while (tail-- > 0)
            for (int s = queue[tail], d = 0; d < 4; d++) {
                int t = after(s, d);
                if (pushes[t] != pushes[s] + 1 || walks[t] < 0) continue;
                int total = walks[t] + walk(s, d).length();
                if (walks[s] >= 0 && walks[s] <= total) continue;
                walks[s] = total;
                next[s] = t;
            }
        StringBuilder moves = new StringBuilder();
        for (int s = 0; next[s] != 0; s = next[s]) moves.append(walk(s, next[s] % 4)).append("NSWE".charAt(next[s] % 4));
        return moves.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1, rows; (rows = in.nextInt()) > 0; k++) {
            int width = in.nextInt() + 2;
            String border = new String(new char[width]).replace('\0', '#');
            StringBuilder grid = new StringBuilder(border);
            while (rows-- > 0) grid.append('#').append(in.next()).append('#');
            System.out.println("Maze #" + k + "\n" + new Blocks(grid + border, width).solve() + "\n");
        }
    }
}
