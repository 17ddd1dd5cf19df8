# Written by `judge generate`. Change the generator or the reference and run it again.
- name: a king lands as far as it can
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 h8\n"
- name: captured pieces block the way
  args: ["board.txt"]
  files:
    board.txt:
      - "0 3 0 3 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "0 0 2 0 0 0 0 0"
  stdout: "c1 a3 c5 e7 h4 e1 c3 e5 h2\n"
- name: a king crosses its starting square
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 0"
      - "0 0 2 0 0 0 0 0"
  stdout:
    any_of:
      - "c1 a3 c5 e3 c1\n"
      - "c1 e3 c5 a3 c1\n"
- name: a man stops on the last rank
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
- name: a tie in the middle of a line
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "a1 c3 h8\n"
      - "a1 d4 h8\n"
      - "a1 e5 h8\n"
- name: a man does not jump backward
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 4"
      - "0 0 0 0 0 0 1 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 1 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "c3 e5\n"
- name: a man does not fly
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "h4 f6\n"
- name: a man lands right behind the piece
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3\n"
- name: a man chooses the longer branch
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
  stdout: "e1 g3 e5 g7\n"
- name: a man chooses the other branch
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
  stdout: "e1 c3 e5 c7\n"
- name: a man takes kings
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 4 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 4 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 4 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 f4 d6 b8\n"
- name: black kings count as one
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 4 0 0 0 3 0 0"
      - "1 0 0 0 0 0 1 0"
  stdout: "g1 e3 g5\n"
- name: a king goes down
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 4 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "h8 a1\n"
- name: a king goes down the other way
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "a7 g1\n"
- name: a king goes up and left
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 b8\n"
- name: the longest run-up
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 h8\n"
- name: a king stops before a white piece
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 e5\n"
- name: a king stops before a black piece
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "4 0 0 0 0 0 0 0"
  stdout: "h8 c3\n"
- name: two adjacent pieces
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 2 0 0 0 0 0"
  stdout: "c1 a3\n"
- name: a white piece shields a black one
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 1 0 0 0 0"
      - "0 0 2 0 0 0 0 0"
  stdout: "c1 a3\n"
- name: a white king is not captured
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 2 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "h4 f6\n"
- name: pieces on the borders
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 3"
      - "3 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 2 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "4 0 0 0 0 0 4 0"
  stdout: "h2 f4\n"
- name: a turn before the end of the diagonal
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 d4 g1\n"
- name: no turning back
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 2 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout: "d4 h8\n"
- name: distance decides between kings
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 f6 h4\n"
- name: distance decides against a man
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 b8\n"
- name: distance of the whole route
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 1 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 2 0 0 0 0 0"
  stdout: "c1 h6 f8\n"
- name: captures count before distance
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
      - "0 3 0 0 0 0 0 1"
      - "2 0 0 0 0 0 0 0"
  stdout: "a1 f6 h4 e1\n"
- name: a man before a king
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 4 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 c7 a5 e1\n"
- name: a tie between men
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 3 0 0"
      - "1 0 0 0 0 0 1 0"
  stdout:
    any_of:
      - "a1 c3\n"
      - "g1 e3\n"
- name: a tie at a fork
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 1 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "e3 c5\n"
      - "e3 g5\n"
- name: a tie between routes that meet
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 0"
      - "0 0 1 0 0 0 0 0"
  stdout:
    any_of:
      - "c1 a3 c5 e7\n"
      - "c1 e3 c5 e7\n"
- name: a tie between a man and a king
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 3 0"
      - "0 0 0 0 0 2 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "a3 c5\n"
      - "f2 h4\n"
- name: a tie between directions
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 2 0 0 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "d4 a7\n"
      - "d4 g1\n"
- name: a tie of a loop and its reverse
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 1 0 0 0 0 0 1"
      - "1 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 1"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 3 0 0"
      - "0 0 0 0 2 0 0 0"
  stdout:
    any_of:
      - "e1 c3 e5 g3 e1\n"
      - "e1 g3 e5 c3 e1\n"
- name: a tie on a diagonal of three
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 2"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "h8 e5 c3 a1\n"
      - "h8 f6 c3 a1\n"
- name: only White moves
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 4 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 0 0 0 0 0 0 3"
      - "0 0 3 0 0 0 1 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3\n"
- name: Black does not capture its own
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "4 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 3 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 f4\n"
- name: the top border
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
- name: the left border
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
- name: the right border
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
- name: many kings
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 2 0 2 0 2 0 2"
      - "0 0 3 0 3 0 3 0"
      - "0 0 0 0 0 0 0 2"
      - "2 0 3 0 3 0 3 0"
      - "0 0 0 0 0 0 0 2"
      - "2 0 3 0 3 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "2 0 2 0 2 0 2 0"
  stdout:
    any_of:
      - "h6 f4 d2 b4 d6 f4 h2\n"
      - "h6 f4 d6 b4 d2 f4 h2\n"
- name: largest search
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 3 0 3 0 3 0 0"
      - "2 0 2 0 2 0 2 0"
  stdout:
    any_of:
      - "a5 d8 g5 e3 c5 f8\n"
      - "e1 h4 e7 c5 e3 h6\n"
- name: random 1
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 3 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "0 0 0 0 2 0 0 0"
  stdout: "h4 f6 c3 a1\n"
- name: random 2
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 4 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 0 0 0 0 1"
      - "0 0 0 0 0 0 0 0"
  stdout: "h2 f4 h6 f8\n"
- name: random 3
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "2 0 1 0 0 0 0 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 4 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 3 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "a7 f2 h4 e7 a3\n"
      - "a7 f2 h4 f6 a1\n"
- name: random 4
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "4 0 0 0 0 0 0 0"
      - "0 4 0 0 0 3 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 3 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 4 0 3 0 0"
      - "0 0 0 0 0 0 2 0"
  stdout: "a5 d8 g5 e3 c1 a3 f8\n"
- name: random 5
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 3 0"
      - "0 3 0 0 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 2"
      - "0 0 0 0 0 0 3 0"
      - "0 0 0 3 0 0 0 0"
      - "0 0 0 0 0 0 2 0"
  stdout: "h4 e1 c3 a5 d8\n"
- name: random 6
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 0 0 0 0 0"
      - "2 0 0 0 0 0 0 0"
      - "0 3 0 0 0 0 0 0"
      - "1 0 0 0 0 0 4 0"
      - "0 0 0 0 0 3 0 0"
      - "0 0 3 0 3 0 4 0"
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "a7 c5 f2 h4 f6 a1\n"
      - "a7 d4 f2 h4 f6 a1\n"
- name: random 7
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 1 0 0 0 4 0 0"
      - "3 0 0 0 0 0 0 0"
      - "0 4 0 4 0 0 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 4 0 0 0 0 0 0"
      - "1 0 0 0 0 0 0 0"
  stdout: "a1 c3 e5 g7\n"
- name: random 8
  hidden: true
  args: ["board.txt"]
  files:
    board.txt:
      - "0 0 0 3 0 2 0 0"
      - "0 0 4 0 0 0 0 0"
      - "0 3 0 0 0 3 0 0"
      - "0 0 0 0 3 0 0 0"
      - "0 4 0 4 0 1 0 0"
      - "0 0 0 0 0 0 0 0"
      - "0 3 0 3 0 0 0 2"
      - "0 0 0 0 0 0 0 0"
  stdout: "f8 a3 c1 e3 c5 a7\n"
- name: random 9
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 0 0 3"
      - "0 0 3 0 0 0 3 0"
      - "0 2 0 3 0 0 0 0"
      - "0 0 0 0 4 0 3 0"
      - "0 0 0 0 0 0 0 3"
      - "2 0 0 0 4 0 0 0"
      - "0 3 0 0 0 3 0 0"
      - "0 0 0 0 0 0 0 0"
  stdout:
    any_of:
      - "a3 c1 f4 h6 f8 a3\n"
      - "a3 f8 h6 f4 c1 a3\n"
- name: random 10
  hidden: true
  args: ["dama.txt"]
  files:
    dama.txt:
      - "0 0 0 0 0 2 0 0"
      - "0 0 3 0 3 0 3 0"
      - "0 0 0 0 0 0 0 0"
      - "4 0 0 0 0 0 0 0"
      - "0 0 0 0 0 3 0 0"
      - "3 0 0 0 0 0 4 0"
      - "0 0 0 3 0 3 0 0"
      - "2 0 2 0 0 0 0 0"
  stdout: "c1 e3 g5 d8 b6 g1\n"
