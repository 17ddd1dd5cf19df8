title: A walk through a maze
function:
  name: maze
  params:
    grid: picture
    moves: string
  returns: picture
limits: {time: 2s}
reference: ../../reference/maze
generator:
  file: generator.py
  with: [../common/pictures.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/pictures.py]
generate: {output: ../../testdata/maze/generated.yaml, random: 6}
cases:
  - include: ../../testdata/maze/samples.yaml
  - include: ../../testdata/maze/generated.yaml
