# Written by `judge generate`. Change the generator or the reference and run it again.
- name: no moves
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLMNO"
      - "PQRST"
      - "UVWX "
    - ""
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KLMNO"
    - "PQRST"
    - "UVWX "
- name: one move
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLMNO"
      - "PQRST"
      - "UVWX "
    - "X"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KLMNO"
    - "PQRST"
    - "UVW X"
- name: there and back
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KL MN"
      - "OPQRS"
      - "TUVWX"
    - "HH"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KL MN"
    - "OPQRS"
    - "TUVWX"
- name: a tile moves up
  hidden: true
  args:
    - - "ABCDE"
      - "FG HI"
      - "JKLMN"
      - "OPQRS"
      - "TUVWX"
    - "L"
  returns:
    - "ABCDE"
    - "FGLHI"
    - "JK MN"
    - "OPQRS"
    - "TUVWX"
- name: a tile moves down
  hidden: true
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLMNO"
      - "PQ RS"
      - "TUVWX"
    - "M"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KL NO"
    - "PQMRS"
    - "TUVWX"
- name: a tile moves left
  hidden: true
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "K LMN"
      - "OPQRS"
      - "TUVWX"
    - "L"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KL MN"
    - "OPQRS"
    - "TUVWX"
- name: a tile moves right
  hidden: true
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLM N"
      - "OPQRS"
      - "TUVWX"
    - "M"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KL MN"
    - "OPQRS"
    - "TUVWX"
- name: no moves on a mixed board
  hidden: true
  args:
    - - " DURG"
      - "LKPTB"
      - "AVJSC"
      - "MQFXW"
      - "EHNOI"
    - ""
  returns:
    - " DURG"
    - "LKPTB"
    - "AVJSC"
    - "MQFXW"
    - "EHNOI"
- name: the gap ends in the first cell
  hidden: true
  args:
    - - "ABCDE"
      - "F GHI"
      - "JKLMN"
      - "OPQRS"
      - "TUVWX"
    - "BA"
  returns:
    - " ACDE"
    - "FBGHI"
    - "JKLMN"
    - "OPQRS"
    - "TUVWX"
- name: the gap starts in the first cell
  hidden: true
  args:
    - - " ABCD"
      - "EFGHI"
      - "JKLMN"
      - "OPQRS"
      - "TUVWX"
    - "EFK"
  returns:
    - "EABCD"
    - "FKGHI"
    - "J LMN"
    - "OPQRS"
    - "TUVWX"
- name: along every border
  hidden: true
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLMNO"
      - "PQRST"
      - "UVWX "
    - "TOJEDCBAFKPUVWXT"
  returns:
    - "FABCD"
    - "KGHIE"
    - "PLMNJ"
    - "UQRSO"
    - "VWXT "
- name: along every border the other way
  hidden: true
  args:
    - - "XWVU "
      - "TSRQP"
      - "ONMLK"
      - "JIHGF"
      - "EDCBA"
    - "PKFABCDEJOTXWVUP"
  returns:
    - "WVUP "
    - "XSRQK"
    - "TNMLF"
    - "OIHGA"
    - "JEDCB"
- name: round and round
  hidden: true
  args:
    - - "ABCDE"
      - "F GHI"
      - "JKLMN"
      - "OPQRS"
      - "TUVWX"
    - "GLKGLKGLKGLKGLKG"
  returns:
    - "ABCDE"
    - "F LHI"
    - "JGKMN"
    - "OPQRS"
    - "TUVWX"
- name: one tile again and again
  hidden: true
  args:
    - - "ABCDE"
      - "FGHIJ"
      - "KLMNO"
      - "PQRST"
      - " UVWX"
    - "UUUUU"
  returns:
    - "ABCDE"
    - "FGHIJ"
    - "KLMNO"
    - "PQRST"
    - "U VWX"
- name: through every cell
  hidden: true
  args:
    - - " FKAG"
      - "MOHEI"
      - "PLBWS"
      - "TDXVC"
      - "NRUQJ"
    - "FKAGIEHOMPLBWSCVXDTNRUQJ"
  returns:
    - "FKAGI"
    - "PMOHE"
    - "LBWSC"
    - "NTDXV"
    - "RUQJ "
- name: most moves
  hidden: true
  args:
    - - " TPGN"
      - "VUKMA"
      - "ESIDO"
      - "RQFJL"
      - "WHCBX"
    - "TPGNAOLXBCHWREVTPUTPUGNAOLXBCHWREVPUGTUGTNAOLXBCHWREVPGTNUTNUAOLXBCHWREVPGNUATUATOLXBCHWREVPGNATOUTOULXBCHWREVPGNAOULTULTXBCHWREVPGNAOLTXUTXUBCHWREVPGNAOLXUBTUBTCHWREVPGNAOLXBTCUTCUHWREVPGNAOLXBCUHTUH"
  returns:
    - " TWRE"
    - "HUKMV"
    - "CSIDP"
    - "BQFJG"
    - "XLOAN"
- name: random 1
  hidden: true
  args:
    - - "SVJXH"
      - "IL FQ"
      - "ERDAW"
      - "GCMOT"
      - "UBNKP"
    - "DD"
  returns:
    - "SVJXH"
    - "IL FQ"
    - "ERDAW"
    - "GCMOT"
    - "UBNKP"
- name: random 2
  hidden: true
  args:
    - - "KBEA "
      - "RVMLJ"
      - "SHWCP"
      - "QTINF"
      - "UOXDG"
    - "JLAJL"
  returns:
    - "KBEJL"
    - "RVMA "
    - "SHWCP"
    - "QTINF"
    - "UOXDG"
- name: random 3
  hidden: true
  args:
    - - "ACSIM"
      - "EUQPG"
      - "VTJWK"
      - "ORXLB"
      - "DN FH"
    - "XRTJJTOD"
  returns:
    - "ACSIM"
    - "EUQPG"
    - "VTJWK"
    - "DORLB"
    - " NXFH"
- name: random 4
  hidden: true
  args:
    - - "HMQPE"
      - "NATBV"
      - "LXWO "
      - "RSICD"
      - "KJUFG"
    - "VBOOPEBBBVDC"
  returns:
    - "HMQEB"
    - "NATPV"
    - "LXWOD"
    - "RSI C"
    - "KJUFG"
- name: random 5
  hidden: true
  args:
    - - "NKAUR"
      - " MJFX"
      - "WICHB"
      - "GDEQP"
      - "VTSOL"
    - "MMWIDGVVIWWIVVGTVVTEEESO"
  returns:
    - "NKAUR"
    - "WMJFX"
    - "IDCHB"
    - "GESQP"
    - "VTO L"
- name: random 6
  hidden: true
  args:
    - - "AERBC"
      - "QKUSL"
      - " GIJO"
      - "WDNXT"
      - "HMPFV"
    - "QKGIIGGDM"
  returns:
    - "AERBC"
    - "KGUSL"
    - "QDIJO"
    - "WMNXT"
    - "H PFV"
