- name: sample
  args:
    - - "DAD  SEND"
      - "O EAST  A"
      - "W A  ITSY"
      - "NERF N T "
      - " A ARK U "
      - " S T SYNC"
      - "MESH  A A"
      - "A  EVER R"
      - "NEAR  D D"
  returns:
    - ["DAD", "SEND", "EAST", "ITSY", "NERF", "ARK", "SYNC", "MESH", "EVER", "NEAR"]
    - ["DOWN", "MAN", "EASE", "DEAR", "FATHER", "STINKS", "YARD", "STUN", "DAY", "CARD"]
