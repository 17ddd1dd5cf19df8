title: Sum
hand_in: sum.py
languages: [python, c]
limits: {time: 1.5s, memory: 64MiB, processes: 4}
compare: tokens
tolerance: 1e-6
allow_prompts: ["n: "]
groups: [{name: small, points: 2.5}]
build: {language: c, flags: [-Wall]}
cases:
  - &one
    name: a
    stdin: |2
       #
      ##
    args: [x, "1"]
    files: {a.txt: {file: 1.in}, b: {hex: "ff 00"}}
    stdout: {any_of: ["1", [" #", '##']]}
    group: small
  - {<<: *one, name: b, hidden: true, points: 2}
