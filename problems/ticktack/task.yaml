title: Noughts and crosses
function:
  name: ticktack
  params:
    size: tuple<int, int>
    moves: list<tuple<int, int>>
  returns: picture
limits: {time: 2s}
reference: ../../reference/ticktack
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/ticktack/generated.yaml, random: 6}
cases:
  - include: ../../testdata/ticktack/samples.yaml
  - include: ../../testdata/ticktack/generated.yaml
