title: Where the words of a crossword start
function:
  name: positions
  params:
    crossword: picture
  returns: list<tuple<int, int>>
limits: {time: 2s}
reference: ../../reference/positions
generator:
  file: generator.py
  with: [../common/pictures.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/pictures.py]
generate: {output: ../../testdata/positions/generated.yaml, random: 6}
cases:
  - include: ../../testdata/positions/samples.yaml
  - include: ../../testdata/positions/generated.yaml
