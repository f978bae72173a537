// Right: first in, first out, with a state queued again at each improvement, in a queue that grows.
use std::collections::HashMap;

#[derive(Clone, Copy)]
struct Entry { crate_at: usize, man: usize, cost: (u32, u32), before: usize, letter: char }

fn solve(grid: &str, width: isize) -> String {
    let (cells, find) = (grid.as_bytes(), |mark| grid.find(mark).unwrap());
    let mut queue = vec![Entry { crate_at: find('B'), man: find('S'), cost: (0, 0), before: 0, letter: ' ' }];
    let (mut best, mut goal, mut head) = (HashMap::new(), 0, 0);
    while let Some(&from) = queue.get(head) {
        if cells[from.crate_at] == b'T' && (goal == 0 || from.cost < queue[goal].cost) { goal = head }
        for (letter, step) in [('s', width), ('n', -width), ('e', 1), ('w', -1)] {
            let on = |cell: usize| (cell as isize + step) as usize;
            let mut to = Entry { man: on(from.man), cost: (from.cost.0, from.cost.1 + 1), before: head, letter, ..from };
            if to.man == from.crate_at {
                to = Entry { crate_at: on(to.man), cost: (from.cost.0 + 1, from.cost.1), letter: letter.to_ascii_uppercase(), ..to };
            }
            if cells[to.man] != b'#' && cells[to.crate_at] != b'#' && best.get(&(to.crate_at, to.man)).map_or(true, |&known| to.cost < known) {
                best.insert((to.crate_at, to.man), to.cost);
                queue.push(to);
            }
        }
        head += 1;
    }
    let mut moves = String::from(if goal == 0 { "Impossible." } else { "" });
    while goal > 0 {
        moves.insert(0, queue[goal].letter);
        goal = queue[goal].before;
    }
    moves
}

fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    let mut words = input.split_whitespace();
    for number in 1.. {
        let size: Vec<usize> = words.by_ref().take(2).map(|word| word.parse().unwrap()).collect();
        if size[0] == 0 { return }
        let border = "#".repeat(size[1] + 2);
        let rows: String = words.by_ref().take(size[0]).map(|row| format!("#{}#", row)).collect();
        println!("Maze #{}\n{}\n", number, solve(&format!("{}{}{}", border, rows, border), border.len() as isize));
    }
}
