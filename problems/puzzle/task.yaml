title: Sliding puzzle
function:
  name: puzzle
  params:
    board: picture
    moves: string
  returns: picture
limits: {time: 2s}
reference: ../../reference/puzzle
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/puzzle/generated.yaml, random: 6}
cases:
  - include: ../../testdata/puzzle/samples.yaml
  - include: ../../testdata/puzzle/generated.yaml
