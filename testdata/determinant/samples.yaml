- name: sample 1
  args: [[[1, 2, 3], [4, 0, 5], [7, -1, 2]]]
  returns: 47
- name: sample 2
  args: [[[0, 0, 1], [0, 1, 0], [1, 0, 0]]]
  returns: -1
