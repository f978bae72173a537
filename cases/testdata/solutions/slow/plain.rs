// Right, and as slow as a plain program gets: first in, first out, with an ordered map,
// the moves in each entry, and outdated entries expanded too.
use std::collections::{BTreeMap, VecDeque};

type Cell = (i32, i32);

fn solve(rows: &[&str]) -> String {
    let mut floor = BTreeMap::new();
    for (r, row) in rows.iter().enumerate() {
        floor.extend(row.chars().enumerate().filter(|cell| cell.1 != '#').map(|(c, mark)| ((r as i32, c as i32), mark)));
    }
    let find = |mark: char| *floor.iter().find(|cell| *cell.1 == mark).unwrap().0;
    let mut best: BTreeMap<(Cell, Cell), (i32, i32)> = BTreeMap::new();
    let mut queue = VecDeque::from([(find('B'), find('S'), (0, 0), String::new())]);
    let mut answer = ((i32::MAX, 0), "Impossible.".to_string());
    while let Some((crate_at, man, cost, moves)) = queue.pop_front() {
        if floor[&crate_at] == 'T' && cost < answer.0 {
            answer = (cost, moves.clone());
        }
        for (letter, down, right) in [('n', -1, 0), ('s', 1, 0), ('w', 0, -1), ('e', 0, 1)] {
            let step = (man.0 + down, man.1 + right);
            let to = if step == crate_at {
                ((step.0 + down, step.1 + right), step, (cost.0 + 1, cost.1), format!("{}{}", moves, letter.to_ascii_uppercase()))
            } else {
                (crate_at, step, (cost.0, cost.1 + 1), format!("{}{}", moves, letter))
            };
            if floor.contains_key(&to.0) && floor.contains_key(&to.1) && best.get(&(to.0, to.1)).map_or(true, |known| to.2 < *known) {
                best.insert((to.0, to.1), to.2);
                queue.push_back(to);
            }
        }
    }
    answer.1
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    for number in 1.. {
        let height: usize = words.next().unwrap().parse().unwrap();
        if height == 0 {
            break;
        }
        let rows: Vec<&str> = words.by_ref().skip(1).take(height).collect();
        println!("Maze #{}\n{}\n", number, solve(&rows));
    }
}
