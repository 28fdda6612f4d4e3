"""The review of a finished sitting, as data. docs/review.md gives the method.

`work.jobs` cuts it into small jobs, and `summary.summarise` adds up those that are done. NumPy
loads only when a job runs.
"""
