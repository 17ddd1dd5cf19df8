title: Trace of a matrix
function:
  name: trace
  params:
    m: list<list<int>>
  returns: int
limits: {time: 2s}
reference: ../../reference/trace
generator:
  file: generator.py
  with: [../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/trace/generated.yaml, random: 6}
cases:
  - include: ../../testdata/trace/samples.yaml
  - include: ../../testdata/trace/generated.yaml
