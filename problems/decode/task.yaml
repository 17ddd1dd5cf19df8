title: Byte pair decoding
function:
  name: decode
  params:
    text: string
    dictionary: list<tuple<char, string>>
  returns: string
limits: {time: 2s}
reference: ../../reference/decode
generator:
  file: generator.py
  with: [../common/named_calls.py]
generate: {output: ../../testdata/decode/generated.yaml, random: 6}
cases:
  - include: ../../testdata/decode/samples.yaml
  - include: ../../testdata/decode/generated.yaml
