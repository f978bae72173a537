{ Right, and as slow as a plain program gets: first in, first out, in a linked list,
  with the moves in each entry, and outdated entries expanded too. }
program plain;
type
  link = ^entry;
  entry = record br, bc, r, c: longint; cost: int64; moves: ansistring; next: link end;
const
  down: array[1..4] of longint = (-1, 1, 0, 0);
  right: array[1..4] of longint = (0, 0, -1, 1);
  walks: string = 'nswe';
  push = 1000000;
var
  grid: array[1..20] of string;
  best: array[1..20, 1..20, 1..20, 1..20] of int64;
  rows, cols, number, r, d: longint;
  head, tail, done: link;
  step, answer: entry;

function isFloor(r, c: longint): boolean;
begin
  isFloor := (r >= 1) and (r <= rows) and (c >= 1) and (c <= cols) and (grid[r][c] <> '#')
end;

begin
  number := 0;
  readln(rows, cols);
  while rows > 0 do begin
    new(head);
    head^.cost := 0; head^.moves := ''; head^.next := nil; tail := head;
    for r := 1 to rows do begin
      readln(grid[r]);
      if pos('B', grid[r]) > 0 then begin head^.br := r; head^.bc := pos('B', grid[r]) end;
      if pos('S', grid[r]) > 0 then begin head^.r := r; head^.c := pos('S', grid[r]) end
    end;
    fillchar(best, sizeof(best), 63);
    answer.cost := high(int64); answer.moves := 'Impossible.';
    while head <> nil do begin
      if (grid[head^.br][head^.bc] = 'T') and (head^.cost < answer.cost) then answer := head^;
      for d := 1 to 4 do begin
        step := head^;
        inc(step.r, down[d]); inc(step.c, right[d]); step.next := nil;
        if (step.r = step.br) and (step.c = step.bc) then begin
          inc(step.br, down[d]); inc(step.bc, right[d]); inc(step.cost, push); step.moves := step.moves + upcase(walks[d])
        end else begin
          inc(step.cost); step.moves := step.moves + walks[d]
        end;
        if isFloor(step.r, step.c) and isFloor(step.br, step.bc) and (step.cost < best[step.br, step.bc, step.r, step.c]) then begin
          best[step.br, step.bc, step.r, step.c] := step.cost;
          new(tail^.next); tail := tail^.next; tail^ := step
        end
      end;
      done := head; head := head^.next; dispose(done)
    end;
    inc(number);
    writeln('Maze #', number); writeln(answer.moves); writeln;
    readln(rows, cols)
  end
end.
