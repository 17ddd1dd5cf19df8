- name: sample 1
  args:
    - [["u", 5], ["r", 5], ["d", 5], ["l", 10], ["d", 5], ["r", 5], ["u", 5]]
  returns:
    - "     XXXXXX"
    - "     X    X"
    - "     X    X"
    - "     X    X"
    - "     X    X"
    - "XXXXXXXXXXX"
    - "X    X     "
    - "X    X     "
    - "X    X     "
    - "X    X     "
    - "XXXXXX     "
- name: sample 2
  args: [[["r", 2]]]
  returns: ["XXX"]
- name: sample 3
  args: [[]]
  returns: ["X"]
