# Written by `judge generate`. Change the generator or the reference and run it again.
- name: no moves
  args:
    - - "***"
      - "*s*"
      - "* *"
    - ""
  returns:
    - "***"
    - "*s*"
    - "* *"
- name: the start is anywhere
  args:
    - - "*****"
      - "*  s*"
      - "* ***"
    - "lld"
  returns:
    - "*****"
    - "*..s*"
    - "*.***"
- name: a cell visited twice
  args: [["s   *"], "rrl"]
  returns: ["s.. *"]
- name: smallest
  hidden: true
  args: [["s"], ""]
  returns: ["s"]
- name: one step up
  hidden: true
  args:
    - - "*****"
      - "*   *"
      - "* s *"
      - "*   *"
      - "*****"
    - "u"
  returns:
    - "*****"
    - "* . *"
    - "* s *"
    - "*   *"
    - "*****"
- name: one step down
  hidden: true
  args:
    - - "*****"
      - "*   *"
      - "* s *"
      - "*   *"
      - "*****"
    - "d"
  returns:
    - "*****"
    - "*   *"
    - "* s *"
    - "* . *"
    - "*****"
- name: one step left
  hidden: true
  args:
    - - "*****"
      - "*   *"
      - "* s *"
      - "*   *"
      - "*****"
    - "l"
  returns:
    - "*****"
    - "*   *"
    - "*.s *"
    - "*   *"
    - "*****"
- name: one step right
  hidden: true
  args:
    - - "*****"
      - "*   *"
      - "* s *"
      - "*   *"
      - "*****"
    - "r"
  returns:
    - "*****"
    - "*   *"
    - "* s.*"
    - "*   *"
    - "*****"
- name: around the start
  hidden: true
  args:
    - - "*****"
      - "*   *"
      - "* s *"
      - "*   *"
      - "*****"
    - "urddlluur"
  returns:
    - "*****"
    - "*...*"
    - "*.s.*"
    - "*...*"
    - "*****"
- name: one row
  hidden: true
  args: [["*    s "], "lll"]
  returns: ["* ...s "]
- name: one column
  hidden: true
  args:
    - - " "
      - "s"
      - " "
      - " "
      - " "
      - "*"
    - "dd"
  returns:
    - " "
    - "s"
    - "."
    - "."
    - " "
    - "*"
- name: along every border
  hidden: true
  args:
    - - "    "
      - " ** "
      - "   s"
    - "uulllddrr"
  returns:
    - "...."
    - ".**."
    - "...s"
- name: out of a dead end
  hidden: true
  args:
    - - "** ***"
      - "s     "
      - "** * *"
    - "rruddurrd"
  returns:
    - "**.***"
    - "s.... "
    - "**.*.*"
- name: the walk crosses itself
  hidden: true
  args:
    - - "*   "
      - "* * "
      - "s   "
      - "* **"
    - "rrruullddd"
  returns:
    - "*..."
    - "*.*."
    - "s..."
    - "*.**"
- name: taller than wide
  hidden: true
  args:
    - - "* "
      - "  "
      - " *"
      - "  "
      - "*s"
      - "* "
    - "uluuru"
  returns:
    - "*."
    - ".."
    - ".*"
    - ".."
    - "*s"
    - "* "
- name: largest
  hidden: true
  args:
    - - "s                   "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
      - "                    "
    - "rrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdllllllllllllllllllldrrrrrrrrrrrrrrrrrrrdlllllllllllllllllll"
  returns:
    - "s..................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
    - "...................."
- name: random 1
  hidden: true
  args:
    - - "* "
      - " s"
    - "u"
  returns:
    - "*."
    - " s"
- name: random 2
  hidden: true
  args:
    - - "**"
      - "*s"
    - ""
  returns:
    - "**"
    - "*s"
- name: random 3
  hidden: true
  args:
    - - "    "
      - "   s"
    - "llrud"
  returns:
    - "  . "
    - " ..s"
- name: random 4
  hidden: true
  args:
    - - "s"
      - " "
      - " "
      - " "
      - " "
      - " "
      - " "
      - " "
    - "dddd"
  returns:
    - "s"
    - "."
    - "."
    - "."
    - "."
    - " "
    - " "
    - " "
- name: random 5
  hidden: true
  args:
    - - "  "
      - "* "
      - "  "
      - "* "
      - "* "
      - "s "
      - "  "
      - "  "
      - "  "
      - "  "
      - "  "
    - "ddudddurdldrulrdlrulduudrdluuuurudddulduru"
  returns:
    - "  "
    - "* "
    - "  "
    - "* "
    - "* "
    - "s."
    - ".."
    - ".."
    - ".."
    - ".."
    - ".."
- name: random 6
  hidden: true
  args:
    - - "*  **  **  *    * **"
      - "* ** * * *****  * * "
      - "** **    * * *** *  "
      - "* ** ** ** *** *  * "
      - " ***** ***** **** **"
      - "*  ***  ** * *   *  "
      - " **  **     ****  **"
      - "* ***  **   ***   * "
      - "   *** *  * **   * *"
      - "    *  *** *   *  * "
      - "s ****** * *** ** **"
      - "* **   ** **  * *  *"
      - "***** *** ****  * **"
    - "urrlrrl"
  returns:
    - "*  **  **  *    * **"
    - "* ** * * *****  * * "
    - "** **    * * *** *  "
    - "* ** ** ** *** *  * "
    - " ***** ***** **** **"
    - "*  ***  ** * *   *  "
    - " **  **     ****  **"
    - "* ***  **   ***   * "
    - "   *** *  * **   * *"
    - "....*  *** *   *  * "
    - "s ****** * *** ** **"
    - "* **   ** **  * *  *"
    - "***** *** ****  * **"
