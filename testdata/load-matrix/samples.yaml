- name: sample
  args: ["matrix.txt"]
  files: {"matrix.txt": ["1 2 3", "4 0 5", "7 -1 2"]}
  returns: [[1, 2, 3], [4, 0, 5], [7, -1, 2]]
