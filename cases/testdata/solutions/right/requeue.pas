{ Right: first in, first out, with a state queued again at each improvement, in a queue that grows. }
program requeue;
const
  W = 22; N = W * W;
  step: array[0..3] of longint = (1, -W, -1, W);
  letters: string = 'enwsENWS';
type entry = record box, man, cost, before: longint; letter: char end;
var
  grid: array[0..N - 1] of char;
  best: array[0..N - 1, 0..N - 1] of longint;
  queue: array of entry;

function solve: ansistring;
var head, tail, goal, d, push: longint; e: entry; moves: ansistring;
begin
  fillchar(best, sizeof(best), $7f); setlength(queue, 1); head := 0; tail := 1; goal := 0;
  queue[0].box := indexbyte(grid, N, ord('B')); queue[0].man := indexbyte(grid, N, ord('S')); queue[0].cost := 0;
  while head < tail do begin
    if (grid[queue[head].box] = 'T') and ((goal = 0) or (queue[head].cost < queue[goal].cost)) then goal := head;
    for d := 0 to 3 do begin
      e := queue[head]; inc(e.man, step[d]); push := ord(e.man = e.box);
      inc(e.box, push * step[d]); inc(e.cost, 1 + push * 999999); e.before := head; e.letter := letters[4 * push + d + 1];
      if (grid[e.man] = '#') or (grid[e.box] = '#') or (e.cost >= best[e.box, e.man]) then continue;
      if tail = length(queue) then setlength(queue, 2 * tail);
      best[e.box, e.man] := e.cost; queue[tail] := e; inc(tail)
    end;
    inc(head)
  end;
  if goal = 0 then moves := 'Impossible.' else moves := '';
  while goal > 0 do begin moves := queue[goal].letter + moves; goal := queue[goal].before end;
  solve := moves
end;

var rows, cols, k, r, c: longint; line: string;
begin
  k := 0; readln(rows, cols);
  while rows > 0 do begin
    fillchar(grid, sizeof(grid), '#');
    for r := 1 to rows do begin readln(line); for c := 1 to cols do grid[r * W + c] := line[c] end;
    inc(k); writeln('Maze #', k); writeln(solve); writeln; readln(rows, cols)
  end
end.
