- name: "no shots"
  hidden: false
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], []]
  returns: [" 10oo      oo", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5       o  ", "  4  oooo    ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "a hit and a miss"
  hidden: false
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["e", 8], ["e", 7]]]
  returns: [" 10oo      oo", "  9          ", "  8o   xoo   ", "  7o   .     ", "  6o      o  ", "  5       o  ", "  4  oooo    ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "a repeated hit"
  hidden: false
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["c", 4], ["c", 4]]]
  returns: [" 10oo      oo", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5       o  ", "  4  xooo    ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "nothing at all"
  hidden: true
  args: [["          ", "          ", "          ", "          ", "          ", "          ", "          ", "          ", "          ", "          "], []]
  returns: [" 10          ", "  9          ", "  8          ", "  7          ", "  6          ", "  5          ", "  4          ", "  3          ", "  2          ", "  1          ", "   abcdefghij"]
- name: "hits in the corners"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["a", 1], ["j", 1], ["a", 10], ["j", 10]]]
  returns: [" 10xo      ox", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5       o  ", "  4  oooo    ", "  3         o", "  2         o", "  1x   oo   x", "   abcdefghij"]
- name: "misses in the corners"
  hidden: true
  args: [["          ", "          ", "          ", "          ", "          ", "          ", "          ", "          ", "          ", "          "], [["a", 1], ["j", 1], ["a", 10], ["j", 10]]]
  returns: [" 10.        .", "  9          ", "  8          ", "  7          ", "  6          ", "  5          ", "  4          ", "  3          ", "  2          ", "  1.        .", "   abcdefghij"]
- name: "a repeated miss"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["b", 2], ["f", 5], ["b", 2]]]
  returns: [" 10oo      oo", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5     . o  ", "  4  oooo    ", "  3         o", "  2 .       o", "  1o   oo   o", "   abcdefghij"]
- name: "a hit repeated later"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["h", 5], ["a", 7], ["h", 6], ["h", 5], ["h", 5]]]
  returns: [" 10oo      oo", "  9          ", "  8o   ooo   ", "  7x         ", "  6o      x  ", "  5       x  ", "  4  oooo    ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "a whole row"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["a", 10], ["b", 10], ["c", 10], ["d", 10], ["e", 10], ["f", 10], ["g", 10], ["h", 10], ["i", 10], ["j", 10]]]
  returns: [" 10xx......xx", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5       o  ", "  4  oooo    ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "a whole column"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["j", 1], ["j", 2], ["j", 3], ["j", 4], ["j", 5], ["j", 6], ["j", 7], ["j", 8], ["j", 9], ["j", 10]]]
  returns: [" 10oo      ox", "  9         .", "  8o   ooo  .", "  7o        .", "  6o      o .", "  5       o .", "  4  oooo   .", "  3         x", "  2         x", "  1o   oo   x", "   abcdefghij"]
- name: "a diagonal"
  hidden: true
  args: [["oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo", "oooooooooo"], [["a", 1], ["b", 2], ["c", 3], ["d", 4], ["e", 5], ["f", 6], ["g", 7], ["h", 8], ["i", 9], ["j", 10]]]
  returns: [" 10ooooooooox", "  9ooooooooxo", "  8oooooooxoo", "  7ooooooxooo", "  6oooooxoooo", "  5ooooxooooo", "  4oooxoooooo", "  3ooxooooooo", "  2oxoooooooo", "  1xooooooooo", "   abcdefghij"]
- name: "equal rows"
  hidden: true
  args: [["o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o ", "o o o o o "], [["a", 3], ["b", 9]]]
  returns: [" 10o o o o o ", "  9o.o o o o ", "  8o o o o o ", "  7o o o o o ", "  6o o o o o ", "  5o o o o o ", "  4o o o o o ", "  3x o o o o ", "  2o o o o o ", "  1o o o o o ", "   abcdefghij"]
- name: "a sunken ship"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["f", 4], ["c", 4], ["e", 4], ["d", 4], ["b", 4], ["g", 4]]]
  returns: [" 10oo      oo", "  9          ", "  8o   ooo   ", "  7o         ", "  6o      o  ", "  5       o  ", "  4 .xxxx.   ", "  3         o", "  2         o", "  1o   oo   o", "   abcdefghij"]
- name: "every cell"
  hidden: true
  args: [["o  o    oo", "   o  o  o", "o   o oo  ", "ooo oo   o", "  oo      ", "o     oo  ", "o         ", " oo    o  ", "   o    o ", " o        "], [["a", 1], ["a", 2], ["a", 3], ["a", 4], ["a", 5], ["a", 6], ["a", 7], ["a", 8], ["a", 9], ["a", 10], ["b", 1], ["b", 2], ["b", 3], ["b", 4], ["b", 5], ["b", 6], ["b", 7], ["b", 8], ["b", 9], ["b", 10], ["c", 1], ["c", 2], ["c", 3], ["c", 4], ["c", 5], ["c", 6], ["c", 7], ["c", 8], ["c", 9], ["c", 10], ["d", 1], ["d", 2], ["d", 3], ["d", 4], ["d", 5], ["d", 6], ["d", 7], ["d", 8], ["d", 9], ["d", 10], ["e", 1], ["e", 2], ["e", 3], ["e", 4], ["e", 5], ["e", 6], ["e", 7], ["e", 8], ["e", 9], ["e", 10], ["f", 1], ["f", 2], ["f", 3], ["f", 4], ["f", 5], ["f", 6], ["f", 7], ["f", 8], ["f", 9], ["f", 10], ["g", 1], ["g", 2], ["g", 3], ["g", 4], ["g", 5], ["g", 6], ["g", 7], ["g", 8], ["g", 9], ["g", 10], ["h", 1], ["h", 2], ["h", 3], ["h", 4], ["h", 5], ["h", 6], ["h", 7], ["h", 8], ["h", 9], ["h", 10], ["i", 1], ["i", 2], ["i", 3], ["i", 4], ["i", 5], ["i", 6], ["i", 7], ["i", 8], ["i", 9], ["i", 10], ["j", 1], ["j", 2], ["j", 3], ["j", 4], ["j", 5], ["j", 6], ["j", 7], ["j", 8], ["j", 9], ["j", 10]]]
  returns: [" 10x..x....xx", "  9...x..x..x", "  8x...x.xx..", "  7xxx.xx...x", "  6..xx......", "  5x.....xx..", "  4x.........", "  3.xx....x..", "  2...x....x.", "  1.x........", "   abcdefghij"]
- name: "most shots"
  hidden: true
  args: [["oo      oo", "          ", "o   ooo   ", "o         ", "o      o  ", "       o  ", "  oooo    ", "         o", "         o", "o   oo   o"], [["j", 10], ["j", 9], ["j", 8], ["j", 7], ["j", 6], ["j", 5], ["j", 4], ["j", 3], ["j", 2], ["j", 1], ["i", 10], ["i", 9], ["i", 8], ["i", 7], ["i", 6], ["i", 5], ["i", 4], ["i", 3], ["i", 2], ["i", 1], ["h", 10], ["h", 9], ["h", 8], ["h", 7], ["h", 6], ["h", 5], ["h", 4], ["h", 3], ["h", 2], ["h", 1], ["g", 10], ["g", 9], ["g", 8], ["g", 7], ["g", 6], ["g", 5], ["g", 4], ["g", 3], ["g", 2], ["g", 1], ["f", 10], ["f", 9], ["f", 8], ["f", 7], ["f", 6], ["f", 5], ["f", 4], ["f", 3], ["f", 2], ["f", 1], ["e", 10], ["e", 9], ["e", 8], ["e", 7], ["e", 6], ["e", 5], ["e", 4], ["e", 3], ["e", 2], ["e", 1], ["d", 10], ["d", 9], ["d", 8], ["d", 7], ["d", 6], ["d", 5], ["d", 4], ["d", 3], ["d", 2], ["d", 1], ["c", 10], ["c", 9], ["c", 8], ["c", 7], ["c", 6], ["c", 5], ["c", 4], ["c", 3], ["c", 2], ["c", 1], ["b", 10], ["b", 9], ["b", 8], ["b", 7], ["b", 6], ["b", 5], ["b", 4], ["b", 3], ["b", 2], ["b", 1], ["a", 10], ["a", 9], ["a", 8], ["a", 7], ["a", 6], ["a", 5], ["a", 4], ["a", 3], ["a", 2], ["a", 1], ["a", 1], ["a", 6], ["b", 1], ["b", 6], ["c", 1], ["c", 6], ["d", 1], ["d", 6], ["e", 1], ["e", 6], ["f", 1], ["f", 6], ["g", 1], ["g", 6], ["h", 1], ["h", 6], ["i", 1], ["i", 6], ["j", 1], ["j", 6]]]
  returns: [" 10xx......xx", "  9..........", "  8x...xxx...", "  7x.........", "  6x......x..", "  5.......x..", "  4..xxxx....", "  3.........x", "  2.........x", "  1x...xx...x", "   abcdefghij"]
- name: "random 1"
  hidden: true
  args: [["o         ", "          ", "          ", "          ", "      o   ", "          ", "          ", "  o       ", "          ", "          "], [["c", 3], ["g", 6], ["a", 10]]]
  returns: [" 10x         ", "  9          ", "  8          ", "  7          ", "  6      x   ", "  5          ", "  4          ", "  3  x       ", "  2          ", "  1          ", "   abcdefghij"]
- name: "random 2"
  hidden: true
  args: [["o         ", "          ", "          ", "          ", "          ", "          ", "      o   ", "      o   ", "          ", "          "], [["g", 4]]]
  returns: [" 10o         ", "  9          ", "  8          ", "  7          ", "  6          ", "  5          ", "  4      x   ", "  3      o   ", "  2          ", "  1          ", "   abcdefghij"]
- name: "random 3"
  hidden: true
  args: [["o         ", "          ", "          ", "      o   ", "          ", "          ", "          ", "          ", "          ", "          "], []]
  returns: [" 10o         ", "  9          ", "  8          ", "  7      o   ", "  6          ", "  5          ", "  4          ", "  3          ", "  2          ", "  1          ", "   abcdefghij"]
- name: "random 5"
  hidden: true
  args: [["          ", "    o o   ", "  o       ", "          ", "          ", "     o    ", "          ", " o       o", "          ", "o     o   "], [["c", 1], ["i", 8], ["f", 4], ["j", 3], ["i", 10], ["b", 3], ["b", 3], ["c", 8], ["g", 1]]]
  returns: [" 10        . ", "  9    o o   ", "  8  x     . ", "  7          ", "  6          ", "  5     o    ", "  4     .    ", "  3 x       x", "  2          ", "  1o .   x   ", "   abcdefghij"]
- name: "random 6"
  hidden: true
  args: [["          ", "      o   ", "          ", "o      o  ", "  o       ", "      o o ", "   oo     ", "          ", "    o oo  ", "     o    "], [["a", 3], ["d", 1], ["h", 7], ["g", 5], ["f", 1], ["f", 1], ["h", 7], ["h", 2], ["h", 2], ["h", 7], ["e", 4], ["i", 5], ["i", 5]]]
  returns: [" 10          ", "  9      o   ", "  8          ", "  7o      x  ", "  6  o       ", "  5      x x ", "  4   ox     ", "  3.         ", "  2    o ox  ", "  1   . x    ", "   abcdefghij"]
