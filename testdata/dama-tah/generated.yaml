# Written by `judge generate`. Change the generator or the reference and run it again.
- name: a jump to the left
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "e3 c5\n"
- name: two jumps
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3 a5\n"
- name: a black king is jumped too
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 4 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "c3 e5\n"
- name: no jump backward
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "c3 e5\n"
- name: no jump over a white man
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 1 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
  stdout: "g3 e5\n"
- name: three jumps in a line
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3 e5 g7\n"
- name: three jumps to the left
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 f4 d6 b8\n"
- name: zigzag
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 4 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "f2 h4 f6 h8\n"
- name: a king in a later jump
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 4 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 4 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 1 0 0 0"
  stdout: "e1 c3 e5 g7\n"
- name: landing in the corner
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "f6 h8\n"
- name: the last rank ends the move
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 3 0 0 0"
      - "0 1 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "b6 d8\n"
- name: landing on the left border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "c5 a7\n"
- name: landing on the right border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "f4 h6\n"
- name: a piece on the left border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "3 0 0 0 0 0 0 0"
      - "0 1 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "e5 g7\n"
- name: a piece on the right border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 3"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3\n"
- name: a piece on the top border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 3 0 3 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 1 0"
  stdout: "g1 e3\n"
- name: the route ends at the left border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "3 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 1 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "d2 b4\n"
- name: the route ends at the right border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 3"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
  stdout: "e1 g3\n"
- name: the route ends at the top border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 3 0 4 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "g5 e7\n"
- name: no way across the left border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 3"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
  stdout: "c1 a3\n"
- name: no way across the right border
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "3 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "f2 h4\n"
- name: another man could jump backward
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 3 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 1 0"
  stdout: "g1 e3\n"
- name: a black piece on the landing square
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "e3 g5\n"
- name: a white man on the landing square
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "e3 c5\n"
- name: a later jump is blocked by Black
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 4 0 0 0 3 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
  stdout: "c1 e3\n"
- name: a later jump is blocked by White
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3\n"
- name: a white man in the way of a later jump
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 1 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 1 0"
  stdout: "g1 e3\n"
- name: a distant piece is out of reach
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "h4 f6\n"
- name: Black could capture too
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 3"
      - "0 0 0 0 3 0 1 0"
      - "0 0 0 1 0 0 0 0"
      - "0 0 4 0 0 0 0 0"
  stdout: "d2 f4\n"
- name: full armies
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 3 0 0 0 3 0 3"
      - "3 0 3 0 3 0 3 0"
      - "0 0 0 3 0 0 0 3"
      - "3 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 3"
      - "1 0 1 0 1 0 1 0"
      - "0 1 0 1 0 1 0 1"
      - "1 0 1 0 1 0 1 0"
  stdout: "a3 c5\n"
- name: random 1
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 f4 h6\n"
- name: random 2
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 4 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 4 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 1 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "b2 d4 f6 h8\n"
- name: random 3
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "f6 d8\n"
- name: random 4
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 0 0 1 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "d4 f6 h8\n"
- name: random 5
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 4 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 1 0 0 0 0 0 0"
      - "0 0 3 0 0 0 4 0"
      - "0 1 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "b2 d4 f6 d8\n"
- name: random 6
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 4 0 0"
      - "0 0 0 0 4 0 0 0"
      - "0 1 0 0 0 0 0 4"
      - "4 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 1"
      - "0 0 1 0 0 0 0 0"
      - "0 4 0 0 0 0 0 1"
      - "1 0 0 0 0 0 0 0"
  stdout: "c3 e5\n"
- name: random 7
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 4 0 1 0 1 0 0"
      - "3 0 0 0 3 0 0 0"
      - "0 3 0 0 0 3 0 0"
      - "0 0 0 0 0 0 4 0"
      - "0 0 0 0 0 3 0 0"
      - "1 0 0 0 1 0 0 0"
  stdout: "f6 h8\n"
- name: random 8
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "4 0 0 0 3 0 0 0"
      - "0 1 0 0 0 1 0 0"
      - "3 0 0 0 0 0 1 0"
      - "0 4 0 0 0 0 0 4"
      - "3 0 4 0 0 0 1 0"
      - "0 4 0 1 0 0 0 1"
      - "0 0 0 0 1 0 0 0"
  stdout: "f6 d8\n"
