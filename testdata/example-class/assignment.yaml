title: Grids and matrices
hand_in: grids.py
tasks:
  - {task: trace, weight: 4}
  - {task: mat-mul, weight: 6}
  - {task: minesweeper, weight: 10}
