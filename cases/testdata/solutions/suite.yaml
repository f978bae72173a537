# The proof of the standard suite: it passes every right solution and fails every
# wrong one, for any seed. A reason is given where it does not depend on the order of mazes.
name: proof
extends: standard
solutions:
  - {path: right/Blocks.java, verdict: AC}
  - {path: right/Requeue.java, verdict: AC}
  - {path: right/Strings.java, verdict: AC}
  - {path: right/backward.rs, verdict: AC}
  - {path: right/blocks.cpp, verdict: AC}
  - {path: right/dijkstra.cpp, verdict: AC}
  - {path: right/layers.go, verdict: AC}
  - {path: right/nested_bfs.cpp, verdict: AC}
  - {path: right/relax.c, verdict: AC}
  - {path: right/requeue.*, verdict: AC}
  - {path: right/sorted_pushes.js, verdict: AC}
  - {path: right/sweeps.pas, verdict: AC}
  - {path: right/tuples.py, verdict: AC}
  - {path: wrong/first_arrival.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: first-arrival}
  - {path: wrong/no_full_stop.cpp, verdict: PE, reason: bad-answer, causes: [output-format], mistake: none}
  - {path: wrong/target_blocks_player.cpp, verdict: WA, causes: [marked-cell-blocked], mistake: target-blocks-player}
  - {path: wrong/unordered_layer.go, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: unordered-layers}

  # The other wrong solutions are changed copies.
  # Prints pushes in lower case.
  - {path: right/dijkstra.cpp, as: all_lower_case.cpp, verdict: WA, reason: walks-into-box, causes: [letter-case], mistake: none,
     replace: {'(push ? "NSWE" : "nswe")': '"nswe"'}}
  # Assumes that no answer has more than 200 pushes.
  - {path: right/dijkstra.cpp, as: at_most_200_pushes.cpp, verdict: WA, reason: false-impossible, causes: [long-answer], mistake: none,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || pushes - push < -200'}}
  # The box's first cell stays blocked for walks.
  - {path: right/dijkstra.cpp, as: box_leaves_rock.cpp, verdict: WA, causes: [marked-cell-blocked], mistake: box-leaves-rock,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || (!push && man2 == B)'}}
  # Has room for 2,047 moves.
  - {path: right/dijkstra.cpp, as: buffer_2048.cpp, verdict: WA, reason: off-target, causes: [long-answer], mistake: none,
     replace: {'return moves;': 'return moves.substr(0, 2047);'}}
  # Closes a state when it is queued, not when it is taken out.
  - {path: right/dijkstra.cpp, as: closes_when_queued.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: closed-when-queued,
     replace: {'if (how[box][man]) continue;': '', 'queue.emplace(pushes': "how[box2][man2] = '?', queue.emplace(pushes"}}
  # Compares walks only at the target.
  - {path: wrong/first_arrival.cpp, as: compared_at_target.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: compared-at-target,
     replace: {'queue<State> states;': 'queue<State> states; string best; size_t pushes = 0;',
               "if (grid[box] == 'T') return before;": "size_t n = 0; for (char c : before) n += c < 'a'; if (grid[box] == 'T' && (best.empty() || (n == pushes && before.size() < best.size()))) best = before, pushes = n;",
               'return "Impossible.";': 'return best.empty() ? "Impossible." : best;'}}
  # Drops a box in any corner, also if that is the target.
  - {path: right/dijkstra.cpp, as: corner_is_dead.cpp, verdict: WA, causes: [target-in-corner], mistake: corner-is-dead,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || (push && (!floorAt(box2 - 1) || !floorAt(box2 + 1)) && (!floorAt(box2 - W) || !floorAt(box2 + W)))'}}
  # Minimises all moves together.
  - {path: right/dijkstra.cpp, as: fewest_moves.cpp, verdict: WA, reason: extra-pushes, causes: [walks-outweigh-pushes], mistake: fewest-moves,
     replace: {'pushes - push, walks - !push': 'pushes - 1, walks'}}
  # Takes the first state of a layer that is on the target.
  - {path: right/nested_bfs.cpp, as: first_at_target.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: end-in-row-order,
     replace: {'(best.empty() || moves.size() < best.size())': 'best.empty()'}}
  # Does not count the walk to the first push.
  - {path: right/dijkstra.cpp, as: first_walk_free.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: none,
     replace: {'walks - !push': 'walks - (!push && pushes)'}}
  # Takes 2,000 walks for infinity.
  - {path: right/dijkstra.cpp, as: infinity_2000.cpp, verdict: WA, reason: false-impossible, causes: [long-answer], mistake: none,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || walks <= -2000'}}
  # Is one short at the east edge.
  - {path: right/dijkstra.cpp, as: last_column_lost.cpp, verdict: WA, causes: [maze-edge], mistake: none,
     replace: {'c % W <= cols': 'c % W < cols'}}
  # Compares two routes by their last walk alone.
  - {path: right/nested_bfs.cpp, as: last_walk_only.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: none,
     replace: {'moves.size() + 1 < known.size()': 'moves.size() - before.size() < (known.size() < 2 ? 0 : known.size() - 2 - known.find_last_of("NSWE", known.size() - 2))'}}
  # The box may not return to its first cell.
  - {path: right/dijkstra.cpp, as: never_back_to_start.cpp, verdict: WA, causes: [box-must-return], mistake: box-never-returns-to-start,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || (push && box2 == B)'}}
  # Never pushes the box back to where it has just been.
  - {path: right/nested_bfs.cpp, as: never_reverses.cpp, verdict: WA, causes: [box-must-return], mistake: box-never-reverses,
     replace: {'doneBefore[box * 4 + d]': 'doneBefore[box * 4 + d] || (!before.empty() && box + step[d] == man)'}}
  # Has room for 19 rows.
  - {path: right/dijkstra.cpp, as: nineteen_rows.cpp, verdict: WA, causes: [full-size], mistake: none,
     replace: {'c / W <= rows': 'c / W <= min(rows, 19)'}}
  # Prints the number of the maze as one character.
  - {path: right/dijkstra.cpp, as: one_digit_header.cpp, verdict: PE, reason: bad-header, causes: [output-format], mistake: none,
     replace: {'#%d': '#%c', ', k, solve': ", '0' + k, solve"}}
  # Never lets the box get further from the target than it starts.
  - {path: right/dijkstra.cpp, as: only_toward_target.cpp, verdict: WA, causes: [box-must-go-away], mistake: box-never-goes-away,
     replace: {'|| how[box2][man2]': '|| how[box2][man2] || abs(box2 / W - T / W) + abs(box2 % W - T % W) > abs(B / W - T / W) + abs(B % W - T % W)'}}
  # Folds the cost into 100 * pushes + walks.
  - {path: right/dijkstra.cpp, as: push_weighs_100.cpp, verdict: WA, reason: extra-pushes, causes: [walks-outweigh-pushes], mistake: none,
     replace: {'pushes - push, walks - !push': 'pushes - (push ? 100 : 1), walks'}}
  # Takes the number of cells for a weight that no walks can outdo.
  - {path: right/dijkstra.cpp, as: push_weighs_400.cpp, verdict: WA, reason: extra-pushes, causes: [walks-outweigh-pushes], mistake: none,
     replace: {'pushes - push, walks - !push': 'pushes - (push ? 20 * 20 : 1), walks'}}
  # Queues a state again at each improvement, in an array with one slot a state.
  - {path: right/relax.c, as: queue_one_slot_each.c, verdict: RE, causes: [large-search], mistake: none,
     replace: {'#include <stdio.h>': "#include <assert.h>\n#include <stdio.h>",
               'head = (head + 1) % STATES': 'head++',
               'if (!waiting[s2]) waiting[s2] = 1, queue[tail] = s2, tail = (tail + 1) % STATES;': 'assert(tail < STATES), queue[tail++] = s2;'}}
  # Queues a state again at each improvement, and has room for two million entries.
  - {path: right/requeue.cpp, as: queue_two_million.cpp, verdict: RE, causes: [large-search], mistake: none,
     replace: {'#include <iostream>': "#include <cassert>\n#include <iostream>",
               'queue.push_back(': 'assert(queue.size() < 1 << 21), queue.push_back('}}
  # Checks columns against the number of rows.
  - {path: right/dijkstra.cpp, as: rows_for_cols.cpp, verdict: WA, causes: [not-square], mistake: none,
     replace: {'c % W <= cols': 'c % W <= min(rows, cols)'}}
  # Gives up on a walk between pushes after 200 cells.
  - {path: right/nested_bfs.cpp, as: short_walks_only.cpp, verdict: WA, causes: [], mistake: none,
     replace: {'i < queue.size()': 'i < queue.size() && (moves.empty() || i < 200)'}}
  # Counts settled states in 16 bits, and stops when that wraps.
  - {path: right/dijkstra.cpp, as: sixteen_bit_stamps.cpp, verdict: WA, causes: [large-search], mistake: none,
     replace: {'while (!queue.empty())': 'for (unsigned short settled = 1; settled && !queue.empty();)',
               'how[box][man] = move': 'settled++, how[box][man] = move'}}
  # Fills the grid with rock once, so an earlier maze shows beyond the edge.
  - {path: right/relax.c, as: stale_border.c, verdict: WA, causes: [leftover-state], mistake: none,
     replace: {"memset(grid, '#', N);": "for (int c = 0; c < N; c++) grid[c] = k == 1 || grid[c] == '#' ? '#' : '.';"}}
  # Does not empty its queue between mazes.
  - {path: right/dijkstra.cpp, as: stale_queue.cpp, verdict: [WA, PE], causes: [leftover-state], mistake: none,
     replace: {'priority_queue': 'static priority_queue', '>= 0; s =': '>= 0 && moves.size() < 9999; s ='}}
  # Clears its visits only as far as the new maze has rows, counted from zero.
  - {path: right/dijkstra.cpp, as: stale_visits.cpp, verdict: WA, causes: [leftover-state], mistake: none,
     replace: {'how[0] + N * N': 'how[0] + rows * W * N'}}
  # The box may not enter the player's first cell.
  - {path: right/dijkstra.cpp, as: start_blocks_box.cpp, verdict: WA, causes: [marked-cell-blocked], mistake: start-blocks-box,
     replace: {'|| how[box2][man2]': "|| how[box2][man2] || grid[box2] == 'S'"}}
  # Takes a maze of one column for the end of the input.
  - {path: right/dijkstra.cpp, as: stops_at_one_column.cpp, verdict: WA, reason: missing-answer, causes: [], mistake: none,
     replace: {'== 2 && rows': '== 2 && cols > 1'}}
  # Marks visits by the box's cell alone.
  - {path: wrong/first_arrival.cpp, as: visited_by_box.cpp, verdict: WA, causes: [box-must-return, walks-not-fewest], mistake: visited-by-box-cell,
     replace: {'|| done[box2 * 4 + d]': '|| done[box2]', 'done[box2 * 4 + d] = true': 'done[box] = done[box2] = true'}}
  # Minimises walks first.
  - {path: right/dijkstra.cpp, as: walks_before_pushes.cpp, verdict: WA, reason: extra-pushes, causes: [walks-outweigh-pushes], mistake: walks-before-pushes,
     replace: {'pushes - push, walks - !push': 'pushes - !push, walks - push'}}
  # Never counts walks.
  - {path: right/dijkstra.cpp, as: walks_not_counted.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: none,
     replace: {'walks - !push': 'walks'}}
  # Forgets the walks before the last push.
  - {path: right/dijkstra.cpp, as: walks_since_last_push.cpp, verdict: WA, reason: extra-walks, causes: [walks-not-fewest], mistake: none,
     replace: {'walks - !push': 'push ? 0 : walks - 1'}}
  # The walk may pass through the box.
  - {path: right/nested_bfs.cpp, as: walks_through_box.cpp, verdict: WA, causes: [walks-through-box], mistake: none,
     replace: {'came[from] = came[box] = 4': 'came[from] = 4'}}
  # Has no rock between the end of a row and the start of the next.
  - {path: right/nested_bfs.cpp, as: wraps_round.cpp, verdict: WA, causes: [maze-edge], mistake: none,
     replace: {'width = cols + 2': 'width = cols', '"#" + row + "#"': 'row'}}
