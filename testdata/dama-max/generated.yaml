- name: "a king lands as far as it can"
  hidden: false
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 h8"
- name: "captured pieces block the way"
  hidden: false
  args: ["board.txt"]
  files: {"board.txt": ["0 3 0 3 0 3 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "0 0 2 0 0 0 0 0"]}
  stdout: "c1 a3 c5 e7 h4 e1 c3 e5 h2"
- name: "a king crosses its starting square"
  hidden: false
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 0 0 0", "0 0 2 0 0 0 0 0"]}
  stdout: {"any_of": ["c1 a3 c5 e3 c1", "c1 e3 c5 a3 c1"]}
- name: "a man stops on the last rank"
  hidden: false
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 3 0 3 0 0 0", "0 1 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "b6 d8"
- name: "a tie in the middle of a line"
  hidden: false
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["a1 c3 h8", "a1 d4 h8", "a1 e5 h8"]}
- name: "a man does not jump backward"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 4", "0 0 0 0 0 0 1 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 0", "0 0 1 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "c3 e5"
- name: "a man does not fly"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 3 0 3 0", "0 0 0 0 0 0 0 1", "0 0 3 0 0 0 0 0", "0 0 0 0 0 0 0 0", "1 0 0 0 0 0 0 0"]}
  stdout: "h4 f6"
- name: "a man lands right behind the piece"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "1 0 0 0 0 0 0 0"]}
  stdout: "a1 c3"
- name: "a man chooses the longer branch"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 0", "0 0 0 0 1 0 0 0"]}
  stdout: "e1 g3 e5 g7"
- name: "a man chooses the other branch"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 0", "0 0 0 0 1 0 0 0"]}
  stdout: "e1 c3 e5 c7"
- name: "a man takes kings"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 4 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 4 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 4 0", "0 0 0 0 0 0 0 1", "0 0 0 0 0 0 0 0"]}
  stdout: "h2 f4 d6 b8"
- name: "black kings count as one"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 4 0 0 0 3 0 0", "1 0 0 0 0 0 1 0"]}
  stdout: "g1 e3 g5"
- name: "a king goes down"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 2", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 4 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "h8 a1"
- name: "a king goes down the other way"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "a7 g1"
- name: "a king goes up and left"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 2", "0 0 0 0 0 0 0 0"]}
  stdout: "h2 b8"
- name: "the longest run-up"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 h8"
- name: "a king stops before a white piece"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 1 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 e5"
- name: "a king stops before a black piece"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 2", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "4 0 0 0 0 0 0 0"]}
  stdout: "h8 c3"
- name: "two adjacent pieces"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 3 0 0 0", "0 3 0 0 0 0 0 0", "0 0 2 0 0 0 0 0"]}
  stdout: "c1 a3"
- name: "a white piece shields a black one"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 3 0 1 0 0 0 0", "0 0 2 0 0 0 0 0"]}
  stdout: "c1 a3"
- name: "a white king is not captured"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 1", "0 0 2 0 0 0 0 0", "0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "h4 f6"
- name: "pieces on the borders"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 3", "3 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 2 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 1", "4 0 0 0 0 0 4 0"]}
  stdout: "h2 f4"
- name: "a turn before the end of the diagonal"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 3 0 0 0", "0 3 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 d4 g1"
- name: "no turning back"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 0 0", "0 0 0 2 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "d4 h8"
- name: "distance decides between kings"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 2", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 0", "0 0 0 0 1 0 0 0", "0 3 0 0 0 0 0 0", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 f6 h4"
- name: "distance decides against a man"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "1 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 2", "0 0 0 0 0 0 0 0"]}
  stdout: "h2 b8"
- name: "distance of the whole route"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 1 0 0 0 0", "0 0 0 0 0 0 3 0", "0 3 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "0 0 2 0 0 0 0 0"]}
  stdout: "c1 h6 f8"
- name: "captures count before distance"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 3 0 0 0 0 0 1", "2 0 0 0 0 0 0 0"]}
  stdout: "a1 f6 h4 e1"
- name: "a man before a king"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 4 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "1 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 2", "0 0 0 0 0 0 0 0"]}
  stdout: "h2 c7 a5 e1"
- name: "a tie between men"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 3 0 0", "1 0 0 0 0 0 1 0"]}
  stdout: {"any_of": ["a1 c3", "g1 e3"]}
- name: "a tie at a fork"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 0", "0 0 0 0 1 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["e3 c5", "e3 g5"]}
- name: "a tie between routes that meet"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 0 0 0", "0 0 1 0 0 0 0 0"]}
  stdout: {"any_of": ["c1 a3 c5 e7", "c1 e3 c5 e7"]}
- name: "a tie between a man and a king"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "1 0 0 0 0 0 3 0", "0 0 0 0 0 2 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["a3 c5", "f2 h4"]}
- name: "a tie between directions"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 0 0 2 0 0 0 0", "0 0 0 0 3 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["d4 a7", "d4 g1"]}
- name: "a tie of a loop and its reverse"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 1 0 0 0 0 0 1", "1 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 1", "0 0 0 0 0 0 0 0", "0 0 0 3 0 3 0 0", "0 0 0 0 2 0 0 0"]}
  stdout: {"any_of": ["e1 c3 e5 g3 e1", "e1 g3 e5 c3 e1"]}
- name: "a tie on a diagonal of three"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 2", "0 0 0 0 0 0 3 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 3 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["h8 e5 c3 a1", "h8 f6 c3 a1"]}
- name: "the top border"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 3 0 3 0 0 0 0", "0 0 1 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 0 0 1 0"]}
  stdout: "g1 e3"
- name: "the left border"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "3 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 0 0 1 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "d2 b4"
- name: "the right border"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 3", "0 0 0 0 0 0 0 0", "0 0 0 0 0 3 0 0", "0 0 0 0 1 0 0 0"]}
  stdout: "e1 g3"
- name: "many kings"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 2 0 2 0 2 0 2", "0 0 3 0 3 0 3 0", "0 0 0 0 0 0 0 2", "2 0 3 0 3 0 3 0", "0 0 0 0 0 0 0 2", "2 0 3 0 3 0 3 0", "0 0 0 0 0 0 0 0", "2 0 2 0 2 0 2 0"]}
  stdout: {"any_of": ["h6 f4 d2 b4 d6 f4 h2", "h6 f4 d6 b4 d2 f4 h2"]}
- name: "largest search"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "2 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "2 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "2 0 0 0 0 0 0 0", "0 3 0 3 0 3 0 0", "2 0 2 0 2 0 2 0"]}
  stdout: {"any_of": ["a5 d8 g5 e3 c5 f8", "e1 h4 e7 c5 e3 h6"]}
- name: "random 1"
  hidden: true
  args: ["dama.txt"]
  files: {"dama.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 3 0 0 0 0 0 0", "0 0 0 0 4 0 0 0", "0 3 0 0 0 1 0 0", "1 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["a1 c3 a5", "f2 d4 b6"]}
- name: "random 2"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 3 0 0", "1 0 0 0 0 0 4 0", "0 0 0 3 0 1 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 4 0 0", "0 0 0 0 2 0 0 0", "0 4 0 4 0 3 0 0", "0 0 0 0 2 0 0 0"]}
  stdout: {"any_of": ["e3 c1 a3 c5 e3 h6", "e3 c5 a3 c1 e3 h6"]}
- name: "random 3"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 2", "0 0 0 0 0 0 4 0", "0 0 0 0 0 0 0 0", "0 0 0 0 3 0 2 0", "0 0 0 0 0 0 0 0", "0 0 4 0 3 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["h8 f6 d4 a1", "h8 f6 d4 g1"]}
- name: "random 4"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 3 0 1 0 4 0", "0 0 0 0 0 0 0 0", "0 0 0 0 3 0 0 0", "0 0 0 0 0 0 0 0", "0 0 3 0 0 0 0 0", "0 2 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "b2 d4 f6 h8"
- name: "random 5"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 2 0 2 0 0 0 0", "0 0 3 0 4 0 3 0", "0 0 0 0 0 1 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "b8 d6 f8 h6"
- name: "random 6"
  hidden: true
  args: ["dama.txt"]
  files: {"dama.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 3 0 3 0 0 0 0", "2 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "a3 c5 g1"
- name: "random 7"
  hidden: true
  args: ["dama.txt"]
  files: {"dama.txt": ["0 0 0 0 0 0 0 3", "0 0 0 0 0 0 3 0", "0 2 0 0 0 0 0 0", "0 0 0 0 3 0 0 0", "0 4 0 0 0 0 0 0", "0 0 0 0 0 0 0 0", "0 4 0 0 0 0 0 0", "0 0 1 0 0 0 0 0"]}
  stdout: "c1 a3 c5"
- name: "random 8"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 3 0 0 0 0 0 3", "0 0 0 0 0 0 0 0", "0 0 0 0 0 2 0 0", "0 0 0 0 0 0 0 0", "0 0 0 0 0 2 0 0", "0 0 0 0 4 0 0 0", "0 4 0 0 0 0 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: "f4 c1 a3"
- name: "random 9"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 2 0", "0 3 0 3 0 4 0 0", "0 0 1 0 0 0 0 0", "0 3 0 0 0 4 0 0", "1 0 0 0 0 0 0 0", "0 0 0 4 0 3 0 0", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["g7 c3 a5 c7 e5 g3 e1 c3", "g7 c3 e1 g3 e5 c7 a5 c3"]}
- name: "random 10"
  hidden: true
  args: ["board.txt"]
  files: {"board.txt": ["0 0 0 0 0 0 0 0", "0 0 0 0 0 0 3 0", "0 4 0 3 0 0 0 0", "0 0 0 0 2 0 3 0", "0 3 0 3 0 0 0 0", "0 0 0 0 0 0 3 0", "0 3 0 3 0 2 0 1", "0 0 0 0 0 0 0 0"]}
  stdout: {"any_of": ["f2 c5 a3 c1 e3 h6 f8 c5 a7", "f2 c5 a3 c1 f4 h6 f8 c5 a7", "f2 c5 f8 h6 e3 c1 a3 c5 a7", "f2 c5 f8 h6 f4 c1 a3 c5 a7"]}
