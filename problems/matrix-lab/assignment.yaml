title: Matrix lab
hand_in: matrix_lab.py
languages: [python]
forbidden_imports: [numpy]
tasks:
  - {task: ../print-matrix, weight: 10}
  - {task: ../trace, weight: 10}
  - {task: ../multi-vec-mat, weight: 10}
  - {task: ../load-matrix, weight: 10}
  - {task: ../negative-indices, weight: 10}
  - {task: ../mat-mul, weight: 10}
  - {task: ../determinant, weight: 10}
