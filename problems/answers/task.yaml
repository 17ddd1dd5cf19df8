title: Words of a crossword
function:
  name: answers
  params:
    crossword: picture
  returns: tuple<list<string>, list<string>>
limits: {time: 2s}
reference: ../../reference/answers
generator:
  file: generator.py
  with: [../common/pictures.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/pictures.py]
generate: {output: ../../testdata/answers/generated.yaml, random: 6}
cases:
  - include: ../../testdata/answers/samples.yaml
  - include: ../../testdata/answers/generated.yaml
