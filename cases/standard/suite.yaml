name: standard
cases:
  - file: sample.in
