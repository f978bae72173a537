// Right: searches backward from the target, pulling the box.
use std::{cmp::Reverse, collections::BinaryHeap, io::Read};

fn solve(grid: &[u8], width: usize) -> String {
    let n = grid.len();
    let find = |mark| grid.iter().position(|&c| c == mark).unwrap();
    let mut onward: Vec<Option<(usize, char)>> = vec![None; n * n];
    let mut queue: BinaryHeap<_> = (0..n)
        .filter(|&man| grid[man] != b'#' && grid[man] != b'T')
        .map(|man| Reverse((0, 0, find(b'T') * n + man, 0, '*')))
        .collect();
    while let Some(Reverse((pushes, walks, state, next, letter))) = queue.pop() {
        if onward[state].is_some() {
            continue;
        }
        onward[state] = Some((next, letter));
        let (crate_at, man) = (state / n, state % n);
        if grid[crate_at] == b'B' && grid[man] == b'S' {
            let steps = std::iter::successors(onward[state], |&(next, _)| onward[next]);
            return steps.map(|(_, letter)| letter).take_while(|&letter| letter != '*').collect();
        }
        for (before, ahead, letter) in [(man + width, man - width, 'n'), (man - width, man + width, 's'), (man + 1, man - 1, 'w'), (man - 1, man + 1, 'e')] {
            if grid[before] == b'#' || before == crate_at {
                continue;
            }
            queue.push(Reverse((pushes, walks + 1, crate_at * n + before, state, letter)));
            if ahead == crate_at {
                queue.push(Reverse((pushes + 1, walks, man * n + before, state, letter.to_ascii_uppercase())));
            }
        }
    }
    "Impossible.".to_string()
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    for k in 1.. {
        let size: Vec<usize> = words.by_ref().take(2).map(|word| word.parse().unwrap()).collect();
        if size[0] == 0 {
            break;
        }
        let border = "#".repeat(size[1] + 2);
        let rows: String = words.by_ref().take(size[0]).map(|row| format!("#{row}#")).collect();
        println!("Maze #{k}\n{}\n", solve(format!("{border}{rows}{border}").as_bytes(), size[1] + 2));
    }
}
