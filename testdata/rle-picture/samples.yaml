- name: sample
  files: {"encoded.txt": ["s3 #12"]}
  stdout: ["   ############"]
