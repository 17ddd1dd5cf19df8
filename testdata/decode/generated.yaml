- name: "one entry"
  hidden: false
  args: ["XcX", [["X", "ab"]]]
  returns: "abcab"
- name: "empty dictionary"
  hidden: false
  args: ["ABC", []]
  returns: "ABC"
- name: "empty text"
  hidden: false
  args: ["", [["X", "ab"]]]
  returns: ""
- name: "keys in any order"
  hidden: false
  args: ["A", [["Z", "xy"], ["A", "ZZ"]]]
  returns: "xyxy"
- name: "nothing at all"
  hidden: true
  args: ["", []]
  returns: ""
- name: "one plain character"
  hidden: true
  args: ["q", [["Q", "rs"]]]
  returns: "q"
- name: "an unused entry"
  hidden: true
  args: ["PaP", [["P", "mn"], ["R", "PP"]]]
  returns: "mnamn"
- name: "a key on the left of a pair"
  hidden: true
  args: ["V", [["U", "ab"], ["V", "Uc"]]]
  returns: "abc"
- name: "a key on the right of a pair"
  hidden: true
  args: ["V", [["U", "ab"], ["V", "cU"]]]
  returns: "cab"
- name: "letter case matters"
  hidden: true
  args: ["kK", [["k", "AB"], ["K", "kb"]]]
  returns: "ABABb"
- name: "digits"
  hidden: true
  args: ["1203", [["2", "77"], ["1", "28"]]]
  returns: "7787703"
- name: "spaces are kept"
  hidden: true
  args: [" T  T ", [["S", "a "], ["T", " S"]]]
  returns: "  a    a  "
- name: "keys in falling order"
  hidden: true
  args: ["WXYZ", [["Z", "ab"], ["Y", "Zc"], ["X", "YZ"], ["W", "dX"]]]
  returns: "dabcababcababcab"
- name: "equal pairs"
  hidden: true
  args: ["GH", [["G", "no"], ["H", "no"]]]
  returns: "nono"
- name: "deepest nesting"
  hidden: true
  args: ["M", [["B", "Ab"], ["C", "Bc"], ["D", "Cd"], ["E", "De"], ["F", "Ef"], ["G", "Fg"], ["H", "Gh"], ["I", "Hi"], ["J", "Ij"], ["K", "Jk"], ["L", "Kl"], ["M", "Lm"]]]
  returns: "Abcdefghijklm"
- name: "longest text"
  hidden: true
  args: ["BxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyFBxDyF", [["B", "Ab"], ["C", "Bc"], ["D", "Cd"], ["E", "De"], ["F", "Ef"], ["G", "Fg"], ["H", "Gh"], ["I", "Hi"], ["J", "Ij"], ["K", "Jk"], ["L", "Kl"], ["M", "Lm"]]]
  returns: "AbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdefAbxAbcdyAbcdef"
- name: "long result"
  hidden: true
  args: ["KJIH", [["B", "ab"], ["C", "BB"], ["D", "CC"], ["E", "DD"], ["F", "EE"], ["G", "FF"], ["H", "GG"], ["I", "HH"], ["J", "II"], ["K", "JJ"]]]
  returns: "abababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababababab"
- name: "random 1"
  hidden: true
  args: ["yxy", [["z", "99"], ["y", " e"], ["x", "zB"]]]
  returns: " e99B e"
- name: "random 2"
  hidden: true
  args: ["X", [["E", " 9"], ["X", "9A"], ["Z", "XX"]]]
  returns: "9A"
- name: "random 3"
  hidden: true
  args: ["B", [["X", "99"], ["0", " e"]]]
  returns: "B"
- name: "random 5"
  hidden: true
  args: [" ", [["z", "9A"], ["Y", "9A"]]]
  returns: " "
- name: "random 6"
  hidden: true
  args: ["X y", [["Y", "9e"], ["z", "YY"], ["y", "9B"], ["X", "eY"]]]
  returns: "e9e 9B"
