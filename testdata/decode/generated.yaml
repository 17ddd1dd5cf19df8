# Written by `judge generate`. Change the generator or the reference and run it again.
- name: one entry
  args: ["XcX", [["X", "ab"]]]
  returns: "abcab"
- name: empty dictionary
  args: ["ABC", []]
  returns: "ABC"
- name: empty text
  args: ["", [["X", "ab"]]]
  returns: ""
- name: keys in any order
  args: ["A", [["Z", "xy"], ["A", "ZZ"]]]
  returns: "xyxy"
- name: nothing at all
  hidden: true
  args: ["", []]
  returns: ""
- name: one plain character
  hidden: true
  args: ["q", [["Q", "rs"]]]
  returns: "q"
- name: an unused entry
  hidden: true
  args: ["PaP", [["P", "mn"], ["R", "PP"]]]
  returns: "mnamn"
- name: a key on the left of a pair
  hidden: true
  args: ["V", [["U", "ab"], ["V", "Uc"]]]
  returns: "abc"
- name: a key on the right of a pair
  hidden: true
  args: ["V", [["U", "ab"], ["V", "cU"]]]
  returns: "cab"
- name: letter case matters
  hidden: true
  args: ["kK", [["k", "AB"], ["K", "kb"]]]
  returns: "ABABb"
- name: digits
  hidden: true
  args: ["1203", [["2", "77"], ["1", "28"]]]
  returns: "7787703"
- name: spaces are kept
  hidden: true
  args: [" T  T ", [["S", "a "], ["T", " S"]]]
  returns: "  a    a  "
- name: keys in falling order
  hidden: true
  args: ["WXYZ", [["Z", "ab"], ["Y", "Zc"], ["X", "YZ"], ["W", "dX"]]]
  returns: "dabcababcababcab"
- name: equal pairs
  hidden: true
  args: ["GH", [["G", "no"], ["H", "no"]]]
  returns: "nono"
- name: deepest nesting
  hidden: true
  args:
    - "M"
    - [["B", "Ab"], ["C", "Bc"], ["D", "Cd"], ["E", "De"], ["F", "Ef"], ["G", "Fg"], ["H", "Gh"], ["I", "Hi"], ["J", "Ij"], ["K", "Jk"], ["L", "Kl"], ["M", "Lm"]]
  returns: "Abcdefghijklm"
- name: longest text
  hidden: true
  args:
    - "BxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyF"
    - [["B", "Ab"], ["C", "Bc"], ["D", "Cd"], ["E", "De"], ["F", "Ef"], ["G", "Fg"], ["H", "Gh"], ["I", "Hi"], ["J", "Ij"], ["K", "Jk"], ["L", "Kl"], ["M", "Lm"]]
  returns: "AbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdef"
- name: long result
  hidden: true
  args:
    - "KJIH"
    - [["B", "ab"], ["C", "BB"], ["D", "CC"], ["E", "DD"], ["F", "EE"], ["G", "FF"], ["H", "GG"], ["I", "HH"], ["J", "II"], ["K", "JJ"]]
  returns: "abababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababab"
- name: random 1
  hidden: true
  args: [" BB", [["x", "  "]]]
  returns: " BB"
- name: random 2
  hidden: true
  args: [" z", [["z", " A"]]]
  returns: "  A"
- name: random 3
  hidden: true
  args: ["9 ", [["x", "9A"]]]
  returns: "9 "
- name: random 4
  hidden: true
  args:
    - "HGBxxG0 xxxxxG"
    - [["X", "9e"], ["H", "  "], ["0", "BH"], ["G", "XB"], ["x", "GG"]]
  returns: "  9eBB9eB9eB9eB9eB9eBB   9eB9eB9eB9eB9eB9eB9eB9eB9eB9eB9eB"
- name: random 5
  hidden: true
  args:
    - "yXxxxXxZyxBy"
    - [["X", " 9"], ["Y", "e "], ["1", " e"], ["H", "BX"], ["Z", "AB"], ["x", "HH"], ["y", "A1"]]
  returns: "A e 9B 9B 9B 9B 9B 9B 9 9B 9B 9ABA eB 9B 9BA e"
- name: random 6
  hidden: true
  args:
    - "GZGzGEEeZZF99ZAZ zG9ZZBZA HeZHZGB ZAZZ"
    - [["E", "A9"], ["z", "ee"], ["F", "zE"], ["x", "F9"], ["H", "FF"], ["G", "He"], ["Z", "eH"]]
  returns: "eeA9eeA9eeeeA9eeA9eeA9eeA9eeeeeA9eeA9eA9A9eeeeA9eeA9eeeA9eeA9eeA999eeeA9eeA9AeeeA9eeA9 eeeeA9eeA9e9eeeA9eeA9eeeA9eeA9BeeeA9eeA9A eeA9eeA9eeeeA9eeA9eeA9eeA9eeeA9eeA9eeA9eeA9eB eeeA9eeA9AeeeA9eeA9eeeA9eeA9"
