program Kamenje;
var
  board: array[1..100] of string;
  height, width, stones, row, column, i: integer;

function IsFree(r, c: integer): boolean;
begin
  IsFree := (c >= 1) and (c <= width) and (board[r][c] = '.')
end;

begin
  readln(height, width);
  for row := 1 to height do readln(board[row]);
  read(stones);
  for i := 1 to stones do
  begin
    read(column);
    row := 1;
    while (row < height) and (board[row + 1][column] <> '#') do
    begin
      if not IsFree(row + 1, column) then
        if IsFree(row, column + 1) and IsFree(row + 1, column + 1) then inc(column)
        else if IsFree(row, column - 1) and IsFree(row + 1, column - 1) then dec(column)
        else break;
      inc(row)
    end;
    board[row][column] := 'o'
  end;
  for row := 1 to height do writeln(board[row])
end.
