title: Decoding a prefix code
hand_in: to_text
function:
  name: toText
  params:
    bits: string
    code: list<tuple<char, string>>
  returns: string
limits: {time: 2s}
reference: ../../reference/to-text
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/to-text/generated.yaml, random: 6}
cases:
  - include: ../../testdata/to-text/samples.yaml
  - include: ../../testdata/to-text/generated.yaml
