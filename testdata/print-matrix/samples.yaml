- name: sample
  args: [[[1, 2, 3], [4, 0, 5], [7, -1, 2]]]
  stdout: "1 2 3\n4 0 5\n7 -1 2\n"
