import java.util.*;

// Right: first in, first out, with a state queued again at each improvement.
public class Requeue {
    static final class Entry {
        int box, man, pushes, walks;
        char move;
        Entry before;

        boolean beats(Entry other) {
            return other == null || pushes < other.pushes || pushes == other.pushes && walks < other.walks;
        }
    }

    static String solve(String grid, int width) {
        int[] step = {-1, 1, -width, width};
        Map<Integer, Entry> best = new HashMap<>();
        Entry start = new Entry(), goal = null;
        start.box = grid.indexOf('B');
        start.man = grid.indexOf('S');
        Queue<Entry> queue = new LinkedList<>(Collections.singleton(start));
        for (Entry from; (from = queue.poll()) != null; ) {
            if (grid.charAt(from.box) == 'T' && from.beats(goal)) goal = from;
            for (int d = 0; d < 4; d++) {
                Entry to = new Entry();
                to.man = from.man + step[d];
                int push = to.man == from.box ? 1 : 0;
                to.box = from.box + push * step[d];
                to.pushes = from.pushes + push;
                to.walks = from.walks + 1 - push;
                to.move = "wensWENS".charAt(4 * push + d);
                to.before = from;
                int state = to.box * grid.length() + to.man;
                if (grid.charAt(to.man) == '#' || grid.charAt(to.box) == '#' || !to.beats(best.get(state))) continue;
                best.put(state, to);
                queue.add(to);
            }
        }
        if (goal == null) return "Impossible.";
        StringBuilder moves = new StringBuilder();
        for (; goal != start; goal = goal.before) moves.append(goal.move);
        return moves.reverse().toString();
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
