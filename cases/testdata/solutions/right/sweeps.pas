{ Right: relaxes every push until nothing improves, as Bellman and Ford would. }
program sweeps;
const
  W = 22; N = W * W;
  step: array[0..3] of longint = (-W, W, -1, 1);
  walkLetter: string = 'nswe';
var
  grid: array[0..N - 1] of char;
  pushes: array[0..4 * N - 1] of longint; { by the box's cell and the last push; 0 if not reached }
  moves: array[0..4 * N - 1] of ansistring;
  fresh: array[0..4 * N - 1] of boolean;

function better(p: longint; const m: ansistring; state: longint): boolean;
begin
  better := (pushes[state] = 0) or (p < pushes[state]) or ((p = pushes[state]) and (length(m) < length(moves[state])))
end;

procedure relax(box, man, p: longint; before: ansistring);
var came, queue: array[0..N - 1] of longint; head, tail, d, c, state: longint; m: ansistring;
begin
  for c := 0 to N - 1 do came[c] := -1;
  came[man] := 4; came[box] := 4; queue[0] := man; head := 0; tail := 1;
  while head < tail do begin
    for d := 0 to 3 do begin
      c := queue[head] + step[d];
      if (grid[c] <> '#') and (came[c] < 0) then begin came[c] := d; queue[tail] := c; inc(tail) end
    end;
    inc(head)
  end;
  for d := 0 to 3 do
    if (grid[box + step[d]] <> '#') and (came[box - step[d]] >= 0) then begin
      c := box - step[d]; m := upcase(walkLetter[d + 1]); state := 4 * (box + step[d]) + d;
      while c <> man do begin m := walkLetter[came[c] + 1] + m; c := c - step[came[c]] end;
      if better(p + 1, before + m, state) then begin pushes[state] := p + 1; moves[state] := before + m; fresh[state] := true end
    end
end;

var rows, cols, k, r, c, s, best: longint; line: string; changed: boolean;
begin
  k := 0; readln(rows, cols);
  while rows > 0 do begin
    fillchar(grid, sizeof(grid), '#'); fillchar(pushes, sizeof(pushes), 0);
    for r := 1 to rows do begin readln(line); for c := 1 to cols do grid[r * W + c] := line[c] end;
    relax(indexbyte(grid, N, ord('B')), indexbyte(grid, N, ord('S')), 0, '');
    repeat
      changed := false;
      for s := 0 to 4 * N - 1 do
        if fresh[s] then begin fresh[s] := false; changed := true; relax(s div 4, s div 4 - step[s mod 4], pushes[s], moves[s]) end
    until not changed;
    best := 4 * indexbyte(grid, N, ord('T'));
    for s := best + 1 to best + 3 do if (pushes[s] > 0) and better(pushes[s], moves[s], best) then best := s;
    inc(k); writeln('Maze #', k);
    if pushes[best] = 0 then writeln('Impossible.') else writeln(moves[best]);
    writeln; readln(rows, cols)
  end
end.
