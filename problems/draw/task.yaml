title: Drawing with a pen
function:
  name: draw
  params:
    moves: list<tuple<char, int>>
  returns: picture
limits: {time: 2s}
reference: ../../reference/draw
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/draw/generated.yaml, random: 6}
cases:
  - include: ../../testdata/draw/samples.yaml
  - include: ../../testdata/draw/generated.yaml
