// Package reference solves Pushing Boxes: fewest pushes, then fewest walks.
//
// # Method
//
// A push is named by the box's cell and a direction. An answer is a sequence
// of pushes with a walk before each. The pushes alone fix where every walk
// starts and ends, so in an optimal answer every walk is a shortest one, and
// only the pushes have to be searched. There are three steps.
//
//  1. Count pushes (pushes.go). A search from the start gives each push its
//     rank: the fewest pushes that can come before it. It takes pushes in order
//     of rank plus the box's Manhattan distance to the target. That sum never
//     falls along a route, so a push's first rank is its true one, and every
//     push of a route with the fewest pushes is ranked by the time the sum
//     passes that number.
//
//  2. Count walks (walks.go). In a route with the fewest pushes each push has a
//     rank one above the last, or a shorter route would exist. Going back from
//     the target, rank by rank, each such push gets the fewest walks that can
//     follow it: the least, over the next pushes, of the walk to one plus that
//     one's own count. Ties go to the least direction.
//
//  3. Spell the answer (solver.go). Following those choices from the start
//     gives the least sequence of pushes among the optimal answers. Each walk
//     takes the least step that stays on a shortest path. All walks have fixed
//     lengths, so together they are the least too.
//
// Step 1 must know which sides of the box the player can reach, and does not
// search for that (sides.go). Rock cells that touch, also at a corner, form a
// wall. The box parts two of its sides exactly when it closes a loop of rock
// between them, that is when one wall touches the box on the way round from one
// side to the other, in both directions. This is the Jordan curve theorem on a
// grid.
//
// Steps 2 and 3 search for a walk round the box only where rock blocks the short
// way (path.go). In a large maze they keep out of dead ends (runs.go). Call a
// straight line of floor, from rock to rock along a row, a run, and link runs
// that lie side by side. A shortest walk never comes back to a run that it has
// left, since going straight would be shorter, unless the box stands in that
// run. A walk round the box starts and ends in or beside the box's run. So each
// part of it outside that run is a loop through it that repeats no other run,
// and every run on such a loop shares a block, or biconnected component, with
// the box's. The same holds for runs along columns. Leaving out the cells that
// fail either test loses no shortest walk, so it changes no answer. It leaves
// out whatever lies behind a single straight door, however wide.
//
// # Cost
//
// Memory and step 1 are linear in the cells, and so is finding the dead ends.
// A search for a walk gives up once it cannot be the best choice. At worst it is
// still one pass over the maze for each turn: where a hall full of rocks has
// two doors far apart, a walk might lead through any part of it.
package reference
