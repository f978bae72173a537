import java.util.*;

// Right, and slow: every state in the queue carries its whole answer.
public class Strings {
    static final class State {
        final int box, man, pushes;
        final String moves;

        State(int box, int man, int pushes, String moves) {
            this.box = box;
            this.man = man;
            this.pushes = pushes;
            this.moves = moves;
        }
    }

    static String solve(String grid, int width) {
        int[] step = {1, width, -1, -width};
        Set<String> settled = new HashSet<>();
        Queue<State> queue = new PriorityQueue<>(
            Comparator.<State>comparingInt(s -> s.pushes).thenComparingInt(s -> s.moves.length()));
        queue.add(new State(grid.indexOf('B'), grid.indexOf('S'), 0, ""));
        for (State s; (s = queue.poll()) != null; ) {
            if (grid.charAt(s.box) == 'T') return s.moves;
            if (!settled.add(s.box + "," + s.man)) continue;
            for (int d = 0; d < 4; d++) {
                int man = s.man + step[d];
                if (grid.charAt(man) == '#') continue;
                if (man != s.box) queue.add(new State(s.box, man, s.pushes, s.moves + "eswn".charAt(d)));
                else if (grid.charAt(man + step[d]) != '#') queue.add(new State(man + step[d], man, s.pushes + 1, s.moves + "ESWN".charAt(d)));
            }
        }
        return "Impossible.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int k = 1, rows; (rows = in.nextInt()) > 0; k++) {
            int width = in.nextInt() + 2;
            String border = new String(new char[width]).replace('\0', '#'), grid = border;
            while (rows-- > 0) grid += "#" + in.next() + "#";
            System.out.println("Maze #" + k + "\n" + solve(grid + border, width) + "\n");
        }
    }
}
