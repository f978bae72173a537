import java.io.*;
import java.util.*;
import java.util.stream.*;

// Uses the parts of the library that solutions use, so that the JVM lists their classes for its archive.
class WarmUp {
    record Cell(int row, int column) {}

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("1 4\nSB.T\n0 0\n".getBytes()));
        int rows = scanner.hasNextInt() ? scanner.nextInt() : 0;
        String text = scanner.next() + scanner.nextLine() + (scanner.hasNextLine() ? scanner.nextLine() : "") + rows;
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in))).nextToken();
        new StringTokenizer(text).nextToken();

        Comparator<Cell> order = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column).thenComparing(cell -> -cell.row);
        List<Cell> cells = new ArrayList<>(List.of(new Cell(1, 2), new Cell(1, 1), new Cell(1, 1)));
        cells.sort(order);
        for (Collection<Cell> kind : List.<Collection<Cell>>of(
                new PriorityQueue<>(order), new TreeSet<>(order), new ArrayDeque<>(), new LinkedList<>(), new HashSet<>(), new Stack<>())) {
            kind.addAll(cells);
            for (Cell cell : kind) text += cell;
        }
        text += Arrays.stream(text.trim().split("\\s+")).mapToInt(String::length).toArray().length;
        text += cells.stream().map(Cell::toString).collect(Collectors.joining());

        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.printf("Maze #%d%n%s%n", rows, text);
        out.flush();
    }
}
