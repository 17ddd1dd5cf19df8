title: Minesweeper
function:
  name: minesweeper
  params:
    field: picture
  returns: picture
limits: {time: 2s}
reference: ../../reference/minesweeper
generator:
  file: generator.py
  with: [../common/pictures.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/pictures.py]
generate: {output: ../../testdata/minesweeper/generated.yaml, random: 6}
cases:
  - include: ../../testdata/minesweeper/samples.yaml
  - include: ../../testdata/minesweeper/generated.yaml
