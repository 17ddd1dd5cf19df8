- name: "words of two cells"
  hidden: false
  args: [["..#.."]]
  returns: [[0, 0], [0, 3]]
- name: "words down do not count"
  hidden: false
  args: [[".#", ".#", ".#"]]
  returns: []
- name: "wider than tall"
  hidden: false
  args: [["#...#.", ".#.#.."]]
  returns: [[0, 1], [1, 4]]
- name: "one open cell"
  hidden: true
  args: [["."]]
  returns: []
- name: "one black cell"
  hidden: true
  args: [["#"]]
  returns: []
- name: "shortest word"
  hidden: true
  args: [[".."]]
  returns: [[0, 0]]
- name: "all black"
  hidden: true
  args: [["###", "###"]]
  returns: []
- name: "all open"
  hidden: true
  args: [["....", "....", "...."]]
  returns: [[0, 0], [1, 0], [2, 0]]
- name: "one column"
  hidden: true
  args: [[".", ".", "#", ".", "."]]
  returns: []
- name: "single cells"
  hidden: true
  args: [[".#.#.", "#.#.#"]]
  returns: []
- name: "a word at the right border"
  hidden: true
  args: [["##..", "###."]]
  returns: [[0, 2]]
- name: "words do not wrap"
  hidden: true
  args: [["##.", ".##", "#..", "..#"]]
  returns: [[2, 1], [3, 0]]
- name: "many words in a row"
  hidden: true
  args: [["..#...##..#.#....#.."]]
  returns: [[0, 0], [0, 3], [0, 8], [0, 13], [0, 18]]
- name: "taller than wide"
  hidden: true
  args: [["..#", "#..", "###", "...", ".#.", "#.."]]
  returns: [[0, 0], [1, 1], [3, 0], [5, 1]]
- name: "equal rows"
  hidden: true
  args: [["#..#..", "#..#..", "#..#.."]]
  returns: [[0, 1], [0, 4], [1, 1], [1, 4], [2, 1], [2, 4]]
- name: "longest word"
  hidden: true
  args: [["...................."]]
  returns: [[0, 0]]
- name: "largest"
  hidden: true
  args: [[".##....#..#.#..#.##.", "..#.............#...", "##..###.##..##....#.", "..##...#.....##....#", "#.#..#....#.#####...", ".#..............####", ".##...#.........#...", ".....#...#...#.##..#", "#.........##.#.##...", "#.##..###....#......", ".##...##..###.##.#.#", "..#.#.#...#.##.....#", "##..#.....#.#..##.#.", ".#..#....#.#.##.....", "..#.....###...#.#...", "....#...#....##.....", ".........#.#..#.#.##", "#...#.#.#..######...", "##..##..#...........", "..#.........##......"]]
  returns: [[0, 3], [0, 8], [0, 13], [1, 0], [1, 3], [1, 17], [2, 2], [2, 10], [2, 14], [3, 0], [3, 4], [3, 8], [3, 15], [4, 3], [4, 6], [4, 17], [5, 2], [6, 3], [6, 7], [6, 17], [7, 0], [7, 6], [7, 10], [7, 17], [8, 1], [8, 17], [9, 4], [9, 9], [9, 14], [10, 3], [10, 8], [11, 0], [11, 7], [11, 14], [12, 2], [12, 5], [12, 13], [13, 2], [13, 5], [13, 15], [14, 0], [14, 3], [14, 11], [14, 17], [15, 0], [15, 5], [15, 9], [15, 15], [16, 0], [16, 12], [17, 1], [17, 9], [17, 17], [18, 2], [18, 6], [18, 9], [19, 0], [19, 3], [19, 14]]
- name: "random 1"
  hidden: true
  args: [["..", "..", ".#", ".."]]
  returns: [[0, 0], [1, 0], [3, 0]]
- name: "random 2"
  hidden: true
  args: [["....", "..#.", "#...", "..#."]]
  returns: [[0, 0], [1, 0], [2, 1], [3, 0]]
- name: "random 3"
  hidden: true
  args: [["...", "...", "..."]]
  returns: [[0, 0], [1, 0], [2, 0]]
- name: "random 5"
  hidden: true
  args: [["..#..", ".#...", "#...#", "....."]]
  returns: [[0, 0], [0, 3], [1, 2], [2, 1], [3, 0]]
- name: "random 6"
  hidden: true
  args: [["..", "..", ".#", "##", ".#", ".."]]
  returns: [[0, 0], [1, 0], [5, 0]]
