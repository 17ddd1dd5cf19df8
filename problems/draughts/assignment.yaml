title: Draughts
languages: [python]
tasks:
  - {task: ../dama-tah, weight: 10, hand_in: dama_tah.py}
  - {task: ../dama-max, weight: 10, hand_in: dama_max.py}
