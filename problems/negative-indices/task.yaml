title: Places of the negative elements
hand_in: negative_indices
function:
  name: negativeIndices
  params:
    m: list<list<int>>
  returns: list<tuple<int, int>>
limits: {time: 2s}
reference: ../../reference/negative-indices
generator:
  file: generator.py
  with: [../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/negative-indices/generated.yaml, random: 6}
cases:
  - include: ../../testdata/negative-indices/samples.yaml
  - include: ../../testdata/negative-indices/generated.yaml
