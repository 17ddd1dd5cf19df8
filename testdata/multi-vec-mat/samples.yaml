- name: sample
  args: [[2, 4, 6], [[0, 0, 1], [0, 1, 0], [1, 0, 0]]]
  returns: [6, 4, 2]
