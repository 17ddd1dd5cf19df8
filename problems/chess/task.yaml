title: Chess position
function:
  name: chess
  params:
    white: list<string>
    black: list<string>
  returns: picture
limits: {time: 2s}
reference: ../../reference/chess
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/chess/generated.yaml, random: 6}
cases:
  - include: ../../testdata/chess/samples.yaml
  - include: ../../testdata/chess/generated.yaml
