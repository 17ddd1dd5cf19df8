- name: sample
  args: [[[1, 2, 3], [4, 0, 5], [7, -1, 2]]]
  returns: [[2, 1]]
