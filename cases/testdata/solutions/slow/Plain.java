import java.util.*;

// Right, and as slow as a plain program gets: first in, first out, with strings for the keys of a
// map, the moves in each entry, and outdated entries expanded too.
public class Plain {
    record Entry(int boxRow, int boxCol, int row, int col, int pushes, int walks, String moves) {
        String key() {
            return boxRow + "," + boxCol + "," + row + "," + col;
        }

        boolean beats(Entry other) {
            return other == null || pushes < other.pushes || pushes == other.pushes && walks < other.walks;
        }
    }

    static List<String> grid = new ArrayList<>();

    static boolean isFloor(int r, int c) {
        return r >= 0 && r < grid.size() && c >= 0 && c < grid.get(r).length() && grid.get(r).charAt(c) != '#';
    }

    static String solve(int cols) {
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        int box = String.join("", grid).indexOf('B'), man = String.join("", grid).indexOf('S');
        Queue<Entry> queue = new LinkedList<>(List.of(new Entry(box / cols, box % cols, man / cols, man % cols, 0, 0, "")));
        Map<String, Entry> best = new HashMap<>();
        Entry answer = null;
        for (Entry from; (from = queue.poll()) != null; ) {
            if (grid.get(from.boxRow).charAt(from.boxCol) == 'T' && from.beats(answer)) answer = from;
            for (int d = 0; d < 4; d++) {
                int r = from.row + down[d], c = from.col + right[d];
                Entry to = r == from.boxRow && c == from.boxCol
                    ? new Entry(r + down[d], c + right[d], r, c, from.pushes + 1, from.walks, from.moves + "NSWE".charAt(d))
                    : new Entry(from.boxRow, from.boxCol, r, c, from.pushes, from.walks + 1, from.moves + "nswe".charAt(d));
                if (!isFloor(r, c) || !isFloor(to.boxRow, to.boxCol) || !to.beats(best.get(to.key()))) continue;
                best.put(to.key(), to);
                queue.add(to);
            }
        }
        return answer == null ? "Impossible." : answer.moves;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1, rows; (rows = in.nextInt()) > 0; k++) {
            int cols = in.nextInt();
            for (grid.clear(); grid.size() < rows; ) grid.add(in.next());
            System.out.println("Maze #" + k + "\n" + solve(cols) + "\n");
        }
    }
}
