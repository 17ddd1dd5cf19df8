title: Falling stones
limits: {time: 2s}
reference: ../../reference/kamenje
generator: {file: generator.py, with: [stones.py]}
validator: {file: validator.py, with: [stones.py]}
generate: {output: ../../testdata/kamenje/generated.yaml, random: 6}
cases:
  - include: ../../testdata/kamenje/samples.yaml
  - include: ../../testdata/kamenje/generated.yaml
