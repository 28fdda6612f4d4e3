"""The review of a finished sitting, as data. docs/contributing/judge.md gives the method.

`work.jobs` cuts the review into small jobs, and `summary.summarise` adds up the findings of the
jobs that are done. NumPy loads only when a job runs.

A "lead" is a seat's total minus the mean of the other seats' totals. A cost in "wins in 100" is in
percentage points of the chance of winning.
"""
