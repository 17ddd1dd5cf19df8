title: Functional programming homework
hand_in: homework.hs
languages: [haskell]
tasks:
  - {task: ../puzzle, weight: 10}
  - {task: ../answers, weight: 10}
  - {task: ../positions, weight: 10}
  - {task: ../decode, weight: 10}
  - {task: ../to-text, weight: 10}
  - {task: ../chess, weight: 10}
  - {task: ../ticktack, weight: 10}
  - {task: ../maze, weight: 10}
  - {task: ../minesweeper, weight: 10}
  - {task: ../draw, weight: 10}
