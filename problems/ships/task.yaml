title: Battleships
function:
  name: ships
  params:
    field: picture
    shots: list<tuple<char, int>>
  returns: picture
limits: {time: 2s}
reference: ../../reference/ships
generator:
  file: generator.py
  with: [../common/pictures.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/pictures.py]
generate: {output: ../../testdata/ships/generated.yaml, random: 6}
cases:
  - include: ../../testdata/ships/samples.yaml
  - include: ../../testdata/ships/generated.yaml
