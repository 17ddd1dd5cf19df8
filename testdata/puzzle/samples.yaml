- name: sample
  args:
    - - "AC DE"
      - "FBHIJ"
      - "KGLNO"
      - "PQMRS"
      - "UVWXT"
    - "CBGLMRST"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KLMNO"
    - "PQRST"
    - "UVWX "
