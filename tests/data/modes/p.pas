var mode: string; p: pointer; i, zero: longint;

function depth(n: longint): longint;
begin
  if n = 0 then depth := 0 else depth := depth(n - 1) mod 7 + 1
end;

begin
  readln(mode);
  zero := length(mode) div 99;
  if mode = 'wrong' then write('no');
  while mode = 'loop' do;
  if mode = 'crash' then writeln(1 div zero); { HERE }
  if mode = 'hoard' then
    for i := 1 to 160 do begin getmem(p, 1 shl 20); fillchar(p^, 1 shl 20, 1) end;
  if mode = 'huge' then getmem(p, int64(1) shl 50);
  if mode = 'deep' then depth(200000);
  if mode = 'endless' then depth(-1);
  if mode = 'fits' then begin getmem(p, 60 shl 20); fillchar(p^, 60 shl 20, 1) end;
  writeln('č')
end.
