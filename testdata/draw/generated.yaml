# Written by `judge generate`. Change the generator or the reference and run it again.
- name: up is at the top
  args: [[["u", 2], ["r", 1]]]
  returns:
    - "XX"
    - "X "
    - "X "
- name: left and down
  args: [[["l", 3], ["d", 1]]]
  returns:
    - "XXXX"
    - "X   "
- name: a square
  args: [[["r", 2], ["d", 2], ["l", 2], ["u", 2]]]
  returns:
    - "XXX"
    - "X X"
    - "XXX"
- name: one step
  hidden: true
  args: [[["l", 1]]]
  returns: ["XX"]
- name: straight up
  hidden: true
  args: [[["u", 4]]]
  returns:
    - "X"
    - "X"
    - "X"
    - "X"
    - "X"
- name: straight down
  hidden: true
  args: [[["d", 3]]]
  returns:
    - "X"
    - "X"
    - "X"
    - "X"
- name: back past the start
  hidden: true
  args: [[["r", 2], ["l", 5]]]
  returns: ["XXXXXX"]
- name: back past the start vertically
  hidden: true
  args: [[["d", 1], ["u", 3], ["r", 1]]]
  returns:
    - "XX"
    - "X "
    - "X "
    - "X "
- name: retracing
  hidden: true
  args: [[["r", 3], ["l", 3], ["r", 3], ["d", 1]]]
  returns:
    - "XXXX"
    - "   X"
- name: one direction twice
  hidden: true
  args: [[["d", 2], ["d", 1], ["r", 1], ["r", 3]]]
  returns:
    - "X    "
    - "X    "
    - "X    "
    - "XXXXX"
- name: the walk crosses itself
  hidden: true
  args: [[["r", 4], ["u", 2], ["l", 2], ["d", 5]]]
  returns:
    - "  XXX"
    - "  X X"
    - "XXXXX"
    - "  X  "
    - "  X  "
    - "  X  "
- name: the start is inside
  hidden: true
  args: [[["r", 1], ["u", 1], ["l", 2], ["d", 3], ["r", 4], ["u", 5], ["l", 6]]]
  returns:
    - "XXXXXXX"
    - "      X"
    - "  XXX X"
    - "  XXX X"
    - "  X   X"
    - "  XXXXX"
- name: the start is at the bottom right
  hidden: true
  args: [[["u", 1], ["l", 2], ["u", 2], ["l", 1]]]
  returns:
    - "XX  "
    - " X  "
    - " XXX"
    - "   X"
- name: stairs
  hidden: true
  args: [[["r", 2], ["d", 1], ["r", 2], ["d", 1], ["r", 2], ["d", 1], ["r", 2], ["d", 1]]]
  returns:
    - "XXX      "
    - "  XXX    "
    - "    XXX  "
    - "      XXX"
    - "        X"
- name: long moves
  hidden: true
  args: [[["u", 12], ["l", 10], ["d", 11]]]
  returns:
    - "XXXXXXXXXXX"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "X         X"
    - "          X"
- name: far from the start
  hidden: true
  args: [[["l", 12], ["l", 12], ["l", 12], ["u", 1], ["l", 12], ["l", 12]]]
  returns:
    - "XXXXXXXXXXXXXXXXXXXXXXXXX                                    "
    - "                        XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"
- name: most moves
  hidden: true
  args: [[["r", 12], ["d", 12], ["l", 5], ["u", 3], ["r", 2], ["r", 12], ["d", 12], ["l", 5], ["u", 3], ["r", 2], ["r", 12], ["d", 12], ["l", 5], ["u", 3], ["r", 2], ["u", 11], ["l", 9], ["d", 2], ["r", 4], ["u", 1], ["u", 11], ["l", 9], ["d", 2], ["r", 4], ["u", 1], ["u", 11], ["l", 9], ["d", 2], ["r", 4], ["u", 1]]]
  returns:
    - "        XXXXXXXXXX             "
    - "        X   X    X             "
    - "        XXXXX    X             "
    - "                 X             "
    - "XXXXXXXXXXXXX    X             "
    - "            X    X             "
    - "            X    X             "
    - "            X    X             "
    - "            X    X             "
    - "            X    X             "
    - "            XXXXXXXXXXX        "
    - "            XX   X    X        "
    - "            XXXXXX    X        "
    - "       XXXXXXXXXXXXXXXX        "
    - "       X    X        XX        "
    - "       X    X        XX        "
    - "       XXXXXX        XX        "
    - "                     XX        "
    - "                     XX        "
    - "                     XX        "
    - "                  XXXXXXXXXX   "
    - "                  X  XX    X   "
    - "                XXXXXXXXXXXXXXX"
    - "                X    X     X  X"
    - "                X    X     X  X"
    - "                XXXXXX     X  X"
    - "                           X  X"
    - "                           X  X"
    - "                           X  X"
    - "                           X  X"
    - "                           X  X"
    - "                         XXX  X"
    - "                         X    X"
    - "                         X    X"
    - "                         XXXXXX"
- name: random 1
  hidden: true
  args: [[["l", 4]]]
  returns: ["XXXXX"]
- name: random 2
  hidden: true
  args: [[["u", 3]]]
  returns:
    - "X"
    - "X"
    - "X"
    - "X"
- name: random 3
  hidden: true
  args: [[["l", 3]]]
  returns: ["XXXX"]
- name: random 4
  hidden: true
  args: [[["d", 6], ["r", 4], ["d", 5], ["r", 6], ["d", 3], ["l", 4], ["l", 2], ["l", 6], ["u", 6]]]
  returns:
    - "  X          "
    - "  X          "
    - "  X          "
    - "  X          "
    - "  X          "
    - "  X          "
    - "  XXXXX      "
    - "      X      "
    - "X     X      "
    - "X     X      "
    - "X     X      "
    - "X     XXXXXXX"
    - "X           X"
    - "X           X"
    - "XXXXXXXXXXXXX"
- name: random 5
  hidden: true
  args: [[["d", 8], ["l", 1], ["d", 4], ["l", 8], ["u", 4], ["d", 8], ["r", 6], ["d", 1], ["u", 5], ["r", 4], ["r", 4], ["r", 6], ["l", 3], ["u", 4]]]
  returns:
    - "         X           "
    - "         X           "
    - "         X           "
    - "         X           "
    - "         X           "
    - "         X           "
    - "         X           "
    - "         X           "
    - "X       XX       X   "
    - "X       X        X   "
    - "X       X        X   "
    - "X       X        X   "
    - "XXXXXXXXXXXXXXXXXXXXX"
    - "X     X              "
    - "X     X              "
    - "X     X              "
    - "XXXXXXX              "
    - "      X              "
- name: random 6
  hidden: true
  args: [[["r", 1], ["d", 12], ["l", 6], ["d", 1], ["r", 1], ["r", 5], ["u", 6], ["r", 4], ["l", 1], ["d", 10], ["r", 5], ["r", 6], ["d", 1], ["r", 12], ["u", 2], ["u", 5], ["d", 6], ["l", 9]]]
  returns:
    - "     XX                          "
    - "      X                          "
    - "      X                          "
    - "      X                          "
    - "      X                          "
    - "      X                          "
    - "      X                          "
    - "      XXXXX                      "
    - "      X  X                       "
    - "      X  X                       "
    - "      X  X                       "
    - "      X  X                      X"
    - "XXXXXXX  X                      X"
    - "XXXXXXX  X                      X"
    - "         X                      X"
    - "         X                      X"
    - "         X                      X"
    - "         XXXXXXXXXXXX  XXXXXXXXXX"
    - "                    XXXXXXXXXXXXX"
