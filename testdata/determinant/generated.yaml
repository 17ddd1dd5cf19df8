# Written by `judge generate`. Change the generator or the reference and run it again.
- name: one element
  args: [[[-5]]]
  returns: -5
- name: two by two
  args: [[[1, 2], [3, 4]]]
  returns: -2
- name: singular
  args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]]
  returns: 0
- name: four by four
  args: [[[2, 0, 1, 3], [1, 1, 0, 2], [0, 3, 1, 1], [4, 1, 2, 0]]]
  returns: -32
- name: zero
  hidden: true
  args: [[[0]]]
  returns: 0
- name: a zero in the corner
  hidden: true
  args: [[[0, 3], [2, 5]]]
  returns: -6
- name: a zero appears on the diagonal
  hidden: true
  args: [[[1, 2, 3], [2, 4, 1], [3, 1, 2]]]
  returns: -25
- name: two exchanges
  hidden: true
  args: [[[0, 2, 0], [0, 0, 3], [4, 0, 0]]]
  returns: 24
- name: a distant exchange
  hidden: true
  args: [[[0, 0, 0, 2], [0, 3, 0, 1], [0, 1, 4, 0], [1, 0, 2, 0]]]
  returns: -24
- name: a column of zeros
  hidden: true
  args: [[[0, 1, 2], [0, 3, 4], [0, 5, 7]]]
  returns: 0
- name: a row of zeros
  hidden: true
  args: [[[1, 2, 3], [0, 0, 0], [4, 5, 7]]]
  returns: 0
- name: equal rows
  hidden: true
  args: [[[2, 1, 4, 3], [1, 5, 0, 2], [3, 1, 1, 7], [2, 1, 4, 3]]]
  returns: 0
- name: rank one
  hidden: true
  args: [[[1, 2, -1], [2, 4, -2], [-3, -6, 3]]]
  returns: 0
- name: triangular
  hidden: true
  args:
    - - [2, 3, 4, 5, 6]
      - [0, 2, 3, 4, 5]
      - [0, 0, 2, 3, 4]
      - [0, 0, 0, 2, 3]
      - [0, 0, 0, 0, 2]
  returns: 32
- name: fractions on the way
  hidden: true
  args: [[[3, 7, 2], [7, 1, 5], [2, 9, 4]]]
  returns: -127
- name: negative pivots
  hidden: true
  args: [[[-2, 1, 0], [0, -3, 1], [0, 0, -7]]]
  returns: -42
- name: five rows
  hidden: true
  args:
    - - [-1, -8, -7, -2, 5]
      - [-4, -6, -7, 1, 0]
      - [8, -4, -7, 0, -4]
      - [7, -2, 9, 9, 0]
      - [0, -5, 9, 4, -2]
  returns: -56925
- name: six rows
  hidden: true
  args:
    - - [-9, -9, 1, 1, 8, 7]
      - [-6, 3, 6, 6, 6, 2]
      - [-4, 4, 7, -9, -9, -5]
      - [-4, 3, 0, 0, -4, -3]
      - [4, -8, 5, -5, -2, 0]
      - [-3, -1, 5, -9, -6, 2]
  returns: -229026
- name: largest
  hidden: true
  args:
    - - [-2, -5, 4, 6, 6, 1, 0]
      - [8, -2, -2, -9, -4, 8, 5]
      - [-6, -1, -6, -8, 5, -7, -6]
      - [1, -7, 6, 3, 0, -8, -4]
      - [7, -8, 7, 9, 4, 8, -4]
      - [9, -8, 1, -1, -2, -9, -4]
      - [6, 3, 5, 4, -3, 6, 6]
  returns: -3330436
- name: random 1
  hidden: true
  args: [[[-1, -2], [2, -2]]]
  returns: 6
- name: random 2
  hidden: true
  args: [[[-3, 5], [9, 1]]]
  returns: -48
- name: random 3
  hidden: true
  args: [[[2, 2], [-2, 0]]]
  returns: 4
- name: random 4
  hidden: true
  args: [[[0, 0, -2, -1], [1, 2, 2, 0], [1, -2, -1, 1], [1, -1, 1, -1]]]
  returns: -19
- name: random 5
  hidden: true
  args: [[[0, -1, 1, 0], [1, 2, -1, 2], [-2, -2, -2, -1], [-1, 1, 1, -2]]]
  returns: -9
- name: random 6
  hidden: true
  args:
    - - [-1, 0, 0, 0, -1]
      - [-1, 1, 1, 1, 0]
      - [0, -1, 0, 0, 1]
      - [1, -1, -1, 1, 0]
      - [0, 0, 1, -1, 0]
  returns: 4
