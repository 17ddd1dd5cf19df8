deadline: 2026-03-01 23:59
grace: 10 min
late: {penalty: 10%, per: day, at_most: 2 points, of: maximum}
extensions: {Oda Brenwick: 3 days, 4821: 2026-03-08 12:00}
absent: empty
date_order: day-first
