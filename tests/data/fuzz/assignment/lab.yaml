title: Lab
languages: [python]
max_timeouts: 2
forbidden_imports: [numpy]
tasks:
  - a
  - {task: f, weight: 4, hand_in: f.py}
  - {task: f, id: g}
