- name: sample
  args:
    - ["Ke1", "Ra1", "Rh1", "Pa2", "Be5"]
    - ["Ke8", "Ra8", "Rh8", "Pa7", "Qd8", "Bc8", "Nb8"]
  returns:
    - "8rnbqk..r"
    - "7p......."
    - "6........"
    - "5....B..."
    - "4........"
    - "3........"
    - "2P......."
    - "1R...K..R"
    - " abcdefgh"
