deadline: 2026-03-01 23:59
grace: 10 min
late: {penalty: 10%, per: day, at_most: 50%}
extensions:
  Oda Brenwick: 3 days
